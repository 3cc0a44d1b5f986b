/** Work that can be set aside: it yields whenever the kernel has been told to stop. */
export type Search<Value> = Generator<void, Value, void>;

export function finish<Value>(search: Search<Value>): Value {
	for (;;) {
		const step = search.next();
		if (step.done) return step.value;
	}
}
