/** Work that can be set aside: it yields whenever the kernel has been told to stop. */
export type Task<Value> = Generator<void, Value, void>;

export function finish<Value>(task: Task<Value>): Value {
	for (;;) {
		const step = task.next();
		if (step.done) return step.value;
	}
}
