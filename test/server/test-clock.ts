/** A clock that stands still until the test passes time. Tasks that are overdue then run in order. */
export function createTestClock() {
	let now = 0;
	const alarms = new Set<{time: number; task: () => void}>();
	return {
		now: () => now,
		at(time, task) {
			const alarm = {time, task};
			alarms.add(alarm);
			return () => void alarms.delete(alarm);
		},
		pass(ms) {
			now += ms;
			for (;;) {
				const [next] = [...alarms].filter(({time}) => time <= now).sort((a, b) => a.time - b.time);
				if (!next) return;
				alarms.delete(next);
				next.task();
			}
		},
	};
}
