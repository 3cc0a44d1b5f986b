export type Listeners<News extends unknown[]> = {
	/** Returns the way to stop. */
	readonly subscribe: (listener: (...news: News) => void) => () => void;
	/** Calls those that are listening now, in the order that they subscribed. */
	readonly tell: (...news: News) => void;
};

export function createListeners<News extends unknown[] = []>(): Listeners<News> {
	const listeners = new Set<(...news: News) => void>();
	return {
		subscribe(listener): () => void {
			listeners.add(listener);
			return (): void => void listeners.delete(listener);
		},
		tell(...news): void {
			for (const listener of [...listeners]) listener(...news);
		},
	};
}
