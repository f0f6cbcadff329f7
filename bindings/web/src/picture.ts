import { readText, sized } from "./calls.js";
import { CONSTANTS } from "./generated/abi.js";
import type { Color } from "./generated/enums.js";
import { COLOR } from "./generated/tables.js";
import type { Handle } from "./handle.js";
import { arrowTriples, type Arrow } from "./line-base.js";

/** What `Game.svg` shows. Each part is shown unless it is false. */
export interface SvgOptions {
  /** The side at the bottom, which is White by default. */
  readonly orientation?: Color;
  /** The width in pixels, which is 400 by default. With 0 it fills whatever holds it. */
  readonly size?: number;
  readonly coordinates?: boolean;
  readonly lastMove?: boolean;
  readonly check?: boolean;
  readonly pockets?: boolean;
  /** The arrows of the comment at the current point. */
  readonly annotations?: boolean;
  /** More arrows and marked squares. */
  readonly arrows?: readonly Arrow[];
}

export function drawSvg(game: Handle, options: SvgOptions): string {
  const { orientation = "white", size = 400, arrows = [] } = options;
  const leftOut = (shown: boolean | undefined, part: number) => (shown === false ? part : 0);
  const parts =
    CONSTANTS.CHESS_SVG_ALL -
    leftOut(options.coordinates, CONSTANTS.CHESS_SVG_COORDINATES) -
    leftOut(options.lastMove, CONSTANTS.CHESS_SVG_LAST_MOVE) -
    leftOut(options.check, CONSTANTS.CHESS_SVG_CHECK) -
    leftOut(options.pockets, CONSTANTS.CHESS_SVG_POCKETS) -
    leftOut(options.annotations, CONSTANTS.CHESS_SVG_ANNOTATIONS);
  const triples = sized(arrowTriples(arrows));
  return readText(
    "chess_game_svg",
    game.handle,
    COLOR.number(orientation),
    size,
    parts,
    ...triples,
  );
}
