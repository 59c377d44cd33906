/** Tells its listeners of something, in the order in which they came. */
export class Signal<News extends unknown[] = []> {
  #listeners = new Set<(...news: News) => void>();

  /** Returns the function that ends the listening. */
  listen(listener: (...news: News) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  emit(...news: News): void {
    for (const listener of this.#listeners) listener(...news);
  }
}

/** A signal as all but its owner see it. */
export type Listenable<News extends unknown[] = []> = Pick<Signal<News>, 'listen'>;
