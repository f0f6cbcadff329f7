/** State that a component shows, through `useSyncExternalStore`. */
export abstract class Model<View> {
  readonly #listeners = new Set<() => void>();
  #view: View | null = null;

  readonly view = (): View => (this.#view ??= this.describe());

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Its screen has been left. */
  abstract close(): void;

  protected abstract describe(): View;

  protected publish(): void {
    this.#view = null;
    this.#listeners.forEach((listener) => listener());
  }
}
