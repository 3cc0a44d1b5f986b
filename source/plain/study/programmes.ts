// Training and the ladder, line by line. Each returns false if the player left before its end.
import {startRung} from '../../study/ladder/ladder.js';
import {describeRung, nameOfRung, nextRung, rungs} from '../../study/ladder/rungs.js';
import type {Programme, Report, Task} from '../../study/programme.js';
import {agendaFor, hasWork} from '../../study/training/agenda.js';
import {startTraining} from '../../study/training/training.js';
import {choose, readPage, setExercise, type Tutor, wantsMore} from './tutor.js';

function tell({say}: Tutor, {title, paragraphs}: Report): Promise<void> {
	return say(`${title}.`, ...paragraphs);
}

async function doTask(tutor: Tutor, task: Task): Promise<boolean> {
	await tutor.say(`${task.note}.`);
	if ('page' in task) return readPage(tutor, task.page);
	const trial = await setExercise(tutor, task, task);
	if (!trial) return false;
	await tutor.say(...task.describeEnd());
	return wantsMore(tutor, {board: trial.board, plan: trial.remark?.plan});
}

export async function follow(tutor: Tutor, programme: Programme): Promise<boolean> {
	for (let task = await programme.next({}); task; task = await programme.next({})) {
		if (!(await doTask(tutor, task))) return false;
	}

	await tell(tutor, programme.summary());
	return true;
}

/** A rung goes by its number from the bottom, since a listener's digits are columns. */
const rungNames: readonly string[] = rungs.map((rung, index) =>
	rung === 'exam' ? rung : `rung ${index + 1}`,
);

export async function giveLadder(tutor: Tutor): Promise<boolean> {
	for (;;) {
		const progress = tutor.progress.getState();
		for (const [index, rung] of rungs.entries()) {
			const state = describeRung(progress, rung);
			await tutor.say(`${rungNames[index]}: ${nameOfRung(rung)}${state && ` (${state})`}`);
		}

		const suggested = nextRung(progress) ?? 'exam';
		const text = `Type a rung's name, next for ${rungNames[rungs.indexOf(suggested)]}, or quit.`;
		const name = await choose(tutor, text, [...rungNames, 'next']);
		if (!name) return false;
		if (!(await follow(tutor, startRung(tutor, rungs[rungNames.indexOf(name)] ?? suggested))))
			return false;
	}
}

export async function giveTraining(tutor: Tutor, isExtra: boolean = false): Promise<boolean> {
	const training = startTraining(tutor, isExtra);
	await tell(tutor, training.introduction ?? training.summary());
	if (training.introduction && !(await follow(tutor, training))) return false;

	const hasMore = hasWork(agendaFor(tutor.progress.getState(), tutor.today(), true));
	const text = `Type ${hasMore ? 'more to train some more, ' : ''}ladder to win won games, or quit.`;
	const choice = await choose(tutor, text, hasMore ? ['more', 'ladder'] : ['ladder']);
	if (!choice) return false;
	return choice === 'more' ? giveTraining(tutor, true) : giveLadder(tutor);
}
