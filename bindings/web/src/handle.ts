/// <reference lib="esnext.disposable" preserve="true" />

import { ChessError } from "./errors.js";
import { currentInstance } from "./load.js";
import type { Name } from "./runtime.js";

/** A handle, and what it takes to free it. */
export class Owned {
  readonly instance = currentInstance();

  constructor(
    readonly handle: bigint,
    readonly free: Name & `${string}_free`,
  ) {}
}

function release({ instance, free, handle }: Owned): void {
  if (!instance.trapped) instance.run(free, handle);
}

const collected = new FinalizationRegistry(release);

/** An object in the module's memory. It is freed by `close`, by `using`, or when it is collected. */
export abstract class Handle {
  #owned: Owned | null;

  /** @internal */
  protected constructor(owned: Owned) {
    // Plain JavaScript can call a private constructor.
    if (!(owned instanceof Owned)) throw new TypeError(`Use ${new.target.name}.create().`);
    this.#owned = owned;
    collected.register(this, owned, this);
  }

  /** @internal */
  get handle(): bigint {
    if (!this.#owned) throw new ChessError("bad_handle", "The object has been closed.");
    // A new instance issues the same numbers again.
    if (this.#owned.instance.trapped) {
      throw new ChessError("internal", "The object was lost when the module stopped.");
    }
    return this.#owned.handle;
  }

  get closed(): boolean {
    return this.#owned === null;
  }

  /** Frees the object now. Closing again is harmless. */
  close(): void {
    const owned = this.#owned;
    this.#owned = null;
    collected.unregister(this);
    if (owned) release(owned);
  }

  [Symbol.dispose](): void {
    this.close();
  }
}
