// Shares one thread between searches. They take turns, and urgent ones get most of the turns.
import type {Search} from '../search.js';

/** After its first moments, a `patient` search runs only while no other kind wants to. */
export type Priority = 'urgent' | 'normal' | 'patient';

export type Scheduler = {
	add(id: number, search: Search<void>, priority: Priority): void;
	cancel(id: number): void;
	/** Runs the next search until it yields or ends. Returns false if there was none. */
	runTurn(): boolean;
	/** Whether the running search should yield. */
	isTurnOver(): boolean;
};

type Job = {readonly search: Search<void>; readonly priority: Priority; spentMs: number};

const shortestTurnMs: number = 10;
const urgentTurnsInARow: number = 8;
const firstMomentsMs: number = 200;

/**
 * A search that resumes must find its way back through the table, which the others have changed.
 * Turns that lengthen with the time spent make sure that it gets further in the end.
 */
const turnGrowth: number = 0.05;

function rankOf({priority, spentMs}: Job): Priority {
	return priority === 'patient' && spentMs < firstMomentsMs ? 'normal' : priority;
}

export function createScheduler(now: () => number): Scheduler {
	// In order of their turns.
	const jobs = new Map<number, Job>();
	let turn: {id: number; job: Job; started: number} | undefined;
	let urgentTurns = 0;

	function firstWaiting(rank: Priority): [number, Job] | undefined {
		for (const entry of jobs) if (rankOf(entry[1]) === rank) return entry;
		return undefined;
	}

	return {
		add(id, search, priority) {
			jobs.set(id, {search, priority, spentMs: 0});
		},

		cancel(id) {
			// The search may hold a workspace. One that is running lets go of it when its turn ends.
			if (id !== turn?.id) jobs.get(id)?.search.return();
			jobs.delete(id);
		},

		runTurn() {
			const [urgent, normal] = [firstWaiting('urgent'), firstWaiting('normal')];
			const next =
				(urgentTurns < urgentTurnsInARow ? (urgent ?? normal) : (normal ?? urgent)) ??
				firstWaiting('patient');
			if (!next) return false;
			const [id, job] = next;
			urgentTurns = job.priority === 'urgent' ? urgentTurns + 1 : 0;

			turn = {id, job, started: now()};
			const {done} = job.search.next();
			job.spentMs += now() - turn.started;
			turn = undefined;

			if (jobs.delete(id) && !done) jobs.set(id, job);
			else job.search.return();
			return true;
		},

		isTurnOver() {
			if (!turn) return false;
			const {id, job, started} = turn;
			if (!jobs.has(id)) return true;
			const rivals = [...jobs.values()].filter(
				each => rankOf(each) !== 'patient' || rankOf(job) === 'patient',
			);
			if (rivals.length === 1) return false;
			if (rankOf(job) === 'patient' && (firstWaiting('urgent') ?? firstWaiting('normal')))
				return true;
			const isInTheWay = job.priority !== 'urgent' && firstWaiting('urgent') !== undefined;
			return now() - started >= shortestTurnMs + (isInTheWay ? 0 : turnGrowth * job.spentMs);
		},
	};
}
