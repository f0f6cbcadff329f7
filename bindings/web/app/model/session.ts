// The app as a whole: which screen the address asks for, and which game is the current one.

import { Game, type Color, type Rules } from "libchess";

import { closing, goTo } from "../games";
import type { Keeper } from "../storage/keeper";
import { newSave, type Computer } from "../storage/kept";
import { discardOldSave, migrateOldSave, type DamagedSave } from "../storage/old-save";
import { recall, remember } from "../storage/preferences";
import { Shelf } from "../storage/shelf";
import { messageOf } from "../words";
import { Analysis } from "./analysis";
import { hasServer } from "./connection";
import type { Surroundings } from "./kept-table";
import { Library } from "./library";
import { Model } from "./model";
import { Online, type OnlineSurroundings } from "./online";
import { Play } from "./play";
import { Setup } from "./setup";

export type Screen =
  | { name: "play"; model: Play }
  | { name: "analysis"; model: Analysis }
  | { name: "online"; model: Online }
  | { name: "setup"; model: Setup }
  | { name: "games"; model: Library }
  | { name: "missing"; model?: undefined; reason: string };

export interface SessionView {
  screen: Screen | null;
  /** It differs for each screen that is shown. */
  key: number;
  hasServer: boolean;
  notice: string | null;
  storageProblem: string | null;
  damagedSave: DamagedSave | null;
}

export class Session extends Model<SessionView> implements Surroundings, OnlineSurroundings {
  readonly shelf = new Shelf();
  #current: Keeper | null = null;
  #screen: Screen | null = null;
  #key = 0;
  /** Counts the changes of address, so that one that is overtaken is dropped. */
  #visits = 0;
  /** The address of the screen that is shown, or null on the way to another. */
  #address: string | null = null;
  #hasServer = false;
  #notice: string | null = null;
  #damagedSave: DamagedSave | null = null;
  #query = "";

  async open(): Promise<void> {
    void hasServer().then((answer) => {
      this.#hasServer = answer;
      this.publish();
    });
    const { keeper, damaged } = await migrateOldSave(this.shelf);
    if (keeper) this.adopt(keeper);
    this.#damagedSave = damaged ?? null;
    this.shelf.watch(() => {
      this.#current?.follow();
      this.#writeAddress();
      this.publish();
    });
    window.addEventListener("hashchange", () => {
      this.#notice = null;
      void this.#visit();
    });
    await this.#visit();
  }

  close(): void {
    const screen = this.#screen;
    this.#screen = null;
    if (screen?.name === "games") this.#query = screen.model.view().query;
    screen?.model?.close();
  }

  /** The computer of the current game, and the side that is at the bottom there. */
  get opponent(): { computer: Computer | null; bottom: Color } {
    const { game, place } = this.#current ?? {};
    return { computer: game?.computer ?? null, bottom: place?.bottom ?? "white" };
  }

  go(address: string): void {
    this.#notice = null;
    if (location.hash !== address) history.pushState(null, "", address);
    void this.#visit();
  }

  readonly start: Surroundings["start"] = (game, place) => {
    const keeper = this.shelf.create(game, place);
    keeper.save({}, "person");
    this.adopt(keeper);
    this.go(`#/${keeper.place.screen}/${keeper.game.id}`);
  };

  adopt(keeper: Keeper): void {
    this.#current = keeper;
    if (keeper.isKept) remember("current", keeper.game.id);
  }

  /** Shows the list of games, without its last search. */
  showGames(): void {
    this.close();
    this.#query = "";
    this.go("#/games");
  }

  async remove(ids: string[]): Promise<void> {
    if (ids.includes(this.#current?.game.id ?? "")) this.#current = null;
    await this.shelf.remove(ids);
  }

  notify(notice: string | null): void {
    this.#notice = notice;
    this.publish();
  }

  discardDamagedSave(): void {
    discardOldSave();
    this.#damagedSave = null;
    this.publish();
  }

  protected describe(): SessionView {
    return {
      screen: this.#screen,
      key: this.#key,
      hasServer: this.#hasServer,
      notice: this.#notice,
      storageProblem: this.shelf.problem,
      damagedSave: this.#damagedSave,
    };
  }

  async #visit(): Promise<void> {
    const visit = ++this.#visits;
    const address = location.hash;
    const [, name = "", id = ""] = address.split("/");
    this.#address = null;
    let make: () => Screen;
    const missing = (error: unknown): Screen => ({ name: "missing", reason: messageOf(error) });
    try {
      make = await this.#prepare(name, id);
    } catch (error) {
      make = () => missing(error);
    }
    if (visit !== this.#visits) return;
    this.close();
    try {
      this.#screen = make();
    } catch (error) {
      this.#screen = missing(error);
    }
    this.#key++;
    this.#address = address;
    this.#writeAddress();
    this.publish();
  }

  /** Reads what a screen needs. The screen itself is made once the last one has been closed. */
  async #prepare(name: string, id: string): Promise<() => Screen> {
    if (name === "games") return () => ({ name, model: new Library(this.shelf, this.#query) });
    if (name === "online") {
      const copy = await this.#find(Online.copyId(id)).catch(() => null);
      return () => ({ name, model: new Online(id, copy, this) });
    }
    const keeper = id ? await this.#find(id) : await this.#currentGame();
    if (!keeper) throw new Error("This browser has no such game. Games stay where they were made.");
    if (name === "setup") return () => ({ name, model: setupFrom(keeper) });
    if (keeper.game.online) {
      if (name === "analysis") this.#notice = "You can analyse this game when it is over.";
      return this.#prepare("online", keeper.game.online);
    }
    return () => {
      this.adopt(keeper);
      keeper.setPlace(name === "play" || name === "analysis" ? { screen: name } : {});
      return keeper.place.screen === "play"
        ? { name: "play", model: new Play(keeper, this) }
        : { name: "analysis", model: new Analysis(keeper, this) };
    };
  }

  async #find(id: string): Promise<Keeper | null> {
    return this.#current?.game.id === id ? this.#current : this.shelf.open(id);
  }

  async #currentGame(): Promise<Keeper> {
    const last = recall("current");
    const keeper = this.#current ?? (last && (await this.shelf.open(last).catch(() => null)));
    if (keeper) return keeper;
    return this.shelf.create({ bytes: newSave({ rules: "standard" }) });
  }

  /** Makes the address name the game, so that a reload or a bookmark finds it. */
  #writeAddress(): void {
    // A link changes the address some time before "hashchange" says so, and must not be undone.
    if (location.hash !== this.#address) return;
    const [screen, keeper] = [this.#screen, this.#current];
    let address = location.hash;
    if (screen?.name === "online") address = `#/online/${screen.model.id}`;
    if ((screen?.name === "play" || screen?.name === "analysis") && keeper?.isKept) {
      address = `#/${screen.name}/${keeper.game.id}`;
      if (address !== location.hash) remember("current", keeper.game.id);
    }
    if (address !== location.hash) history.replaceState(null, "", address);
    this.#address = location.hash;
  }
}

function setupFrom({ game: { bytes }, place: { point, bottom } }: Keeper): Setup {
  const [fen, rules] = closing(Game.restore(bytes), (game): [string, Rules] => {
    if (point) goTo(game, point);
    return [game.fen(), game.rules];
  });
  return new Setup(fen, rules, bottom);
}
