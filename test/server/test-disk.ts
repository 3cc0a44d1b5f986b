/** The real database's commits, which a test can stall or fail. Each returns the way to undo it. */
export function createTestDisk() {
	let stalled: Promise<void> | undefined;
	let isFull = false;
	const batches = [];
	return {
		batches,
		wrapCommit: commit => async changes => {
			await stalled;
			if (isFull) throw new Error('database or disk is full');
			await commit(changes);
			batches.push(changes);
		},
		stall() {
			let resume: () => void;
			stalled = new Promise(resolve => {
				resume = resolve;
			});
			return resume;
		},
		fill() {
			isFull = true;
			return () => {
				isFull = false;
			};
		},
	};
}
