import { call, explained, readText, sized } from "./calls.js";
import { Handle } from "./handle.js";

/** The members of `Openings` that do more than pass values through. */
export abstract class OpeningsBase extends Handle {
  /**
   * Adds the list in the bytes of one of Lichess's TSV files, or of a PGN file. A position keeps its
   * first name. A list with a fault adds nothing, and throws where and why.
   */
  addBytes(bytes: Uint8Array): void {
    explained(
      () => call("chess_openings_add_bytes", this.handle, ...sized(bytes)),
      () => readText("chess_openings_error", this.handle),
    );
  }
}
