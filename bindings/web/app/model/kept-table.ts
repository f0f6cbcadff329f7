// A table whose game is one of those that this browser keeps.

import { Game } from "libchess";

import { bytesOf, closing, type Point } from "../games";
import type { Author, Keeper } from "../storage/keeper";
import type { KeptGame, Place } from "../storage/kept";
import { Table, type TableView } from "./table";

/** What a screen may ask of the app around it. */
export interface Surroundings {
  /** Keeps a new game, and goes to it. */
  start(game: Pick<KeptGame, "bytes"> & Partial<KeptGame>, place: Partial<Place>): void;
  notify(notice: string): void;
}

export abstract class KeptTable<View extends TableView = TableView> extends Table<View> {
  protected readonly keeper: Keeper;
  protected readonly app: Surroundings;

  constructor(keeper: Keeper, app: Surroundings) {
    super(keeper.game.bytes, keeper.place);
    this.keeper = keeper;
    this.app = app;
    keeper.onNews = (notice) => {
      if (notice) app.notify(notice);
      else this.react(() => this.followOtherTab());
    };
  }

  override close(): void {
    this.keeper.onNews = (notice) => notice && this.app.notify(notice);
    super.close();
  }

  protected followOtherTab(): void {
    this.load(this.keeper.game.bytes, this.place.point);
  }

  protected looked(): void {
    this.keeper.setPlace(this.place);
  }

  /**
   * Changes the game, which `work` gets in play mode at its end, and keeps it. `work` gives the point
   * to show, or null for the end. If it throws, nothing has changed.
   */
  protected change(author: Author, work: (game: Game) => Point | null): void {
    closing(Game.restore(this.bytes), (game) => {
      const point = work(game);
      this.keep(bytesOf(game), point, author);
    });
  }

  protected keep(bytes: Uint8Array, point: Point | null, author: Author): void {
    this.load(bytes, point);
    this.keeper.save({ bytes }, author);
    this.keeper.setPlace(this.place);
  }
}
