import { call, explained, readList, readText, unless } from "./calls.js";
import type { Rules } from "./generated/enums.js";
import { Game } from "./generated/game.js";
import { RULES } from "./generated/tables.js";
import { toMove, type Move } from "./move.js";

/** A record of Extended Position Description: a position, and operations such as `bm Qg6;`. */
export class Epd {
  /** The record in the standard form: its operations sorted, and their moves in SAN. */
  readonly text: string;

  /** Reads one line, such as `Game.epd` gives. A bad record or an illegal move throws. */
  constructor(
    line: string,
    readonly rules: Rules = "standard",
  ) {
    this.text = explained(
      () => readText("chess_epd_normalize", RULES.number(rules), line),
      () => readText("chess_explain_epd", RULES.number(rules), line),
    );
  }

  /** A new game from its position. */
  game(): Game {
    return Game.adopt(call("chess_game_create_from_epd", ...this.#record()));
  }

  /** The operands by opcode. One string comes without its quotes and escapes. */
  operations(): Map<string, string> {
    const all = new Map<string, string>();
    const next = () => readText("chess_epd_opcode", ...this.#record(), all.size);
    for (let opcode; (opcode = unless("not_found", next));) {
      all.set(opcode, readText("chess_epd_operand", ...this.#record(), opcode));
    }
    return all;
  }

  /** An operation's moves, if it has any. Those of `pv` and `sv` follow one another. */
  moves(opcode: string): Move[] {
    return readList("chess_epd_moves", ...this.#record(), opcode).map(toMove);
  }

  /**
   * A copy with one operation added or replaced. Moves have spaces between them, and other text is
   * quoted as it needs to be.
   */
  withOperand(opcode: string, operand: string | number): Epd {
    const values = [...this.#record(), opcode, String(operand)] as const;
    const text = explained(
      () => readText("chess_epd_with_operand", ...values),
      () => readText("chess_explain_epd_operand", ...values),
    );
    return new Epd(text, this.rules);
  }

  toString(): string {
    return this.text;
  }

  #record(): [number, string] {
    return [RULES.number(this.rules), this.text];
  }
}
