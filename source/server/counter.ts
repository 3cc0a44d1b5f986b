/** Counts what each address has at present. It forgets an address that has nothing. */
export type Counter = {
	of(address: string): number;
	/** Returns the way to take it off again. */
	add(address: string): () => void;
};

export function createCounter(): Counter {
	const counts = new Map<string, number>();
	const of = (address: string): number => counts.get(address) ?? 0;
	return {
		of,
		add(address: string): () => void {
			counts.set(address, of(address) + 1);
			return (): void => {
				if (of(address) > 1) counts.set(address, of(address) - 1);
				else counts.delete(address);
			};
		},
	};
}
