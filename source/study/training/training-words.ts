// What training says before and after.

import {type CourseMove, rowsToRemember} from '../../course/course.js';
import {coverageOf} from '../../course/coverage.js';
import type {Colour} from '../../rules/players.js';
import {count} from '../../text/words.js';
import type {ReportTask} from '../programme.js';
import type {Progress} from '../progress/progress.js';
import {type Day, dayAfter, dayNumber} from '../progress/streak.js';
import {type Agenda, agendaFor, hasWork, nextTrainingDay} from './agenda.js';
import {cardIds} from './card-ids.js';
import {changedRows} from './changes.js';

type Report = Pick<ReportTask, 'title' | 'paragraphs'>;
type Knowledge = {readonly known: number; readonly all: number};

function knowing({cards}: Progress): (move: CourseMove) => boolean {
	const ids = new Set(cards.map(({id}) => id));
	return move => ids.has(cardIds.move(move));
}

export function knowledgeOf(progress: Progress, colour: Colour): Knowledge {
	const rows = rowsToRemember(colour);
	return {known: rows.filter(knowing(progress)).length, all: rows.length};
}

/** Of Red's games. It is never rounded up to 100%. */
export function describeCoverage(progress: Progress): string {
	const percent = Math.floor(100 * coverageOf('red', knowing(progress)));
	return percent === 0 ? 'under 1%' : `${percent}%`;
}

/** "14 moves to go over, 6 new moves and 1 puzzle". */
function listAgenda({toAsk, toShow, puzzles}: Agenda): string {
	const parts = [
		toAsk.length > 0 && `${count(toAsk.length, 'move')} to repeat`,
		toShow.length > 0 && `${toShow.length > 1 ? 'up to ' : ''}${count(toShow.length, 'new move')}`,
		puzzles.length > 0 && `${count(puzzles.length, 'puzzle')} to try again`,
	].filter(Boolean);
	return [parts.slice(0, -1).join(', '), parts.at(-1)].filter(Boolean).join(' and ');
}

export function describeAgenda(agenda: Agenda, progress: Progress): Report {
	const {known, all} = knowledgeOf(progress, 'red');
	const welcome = [
		`The first player can always win, and this course teaches you how. There are ${all} opening moves to learn by heart, but each game needs only a few. After them you must find a chain of threats or a plan, and you will be taught how.`,
		'You learn a few moves a day by playing them. You are asked each one again just before you would forget it.',
	];
	const today = `Today you have ${listAgenda(agenda)}. Training stops after about ten minutes, and the rest waits for tomorrow.`;
	const {length: changed} = changedRows(progress);
	const news = `The course has changed ${count(changed, 'move')} that you learnt. You will be taught the new ${changed > 1 ? 'ones' : 'one'} first.`;
	const opening = [...(known === 0 ? welcome : []), ...(changed > 0 ? [news] : [])];
	return {title: 'Training', paragraphs: [...opening, today]};
}

function describeReturn(progress: Progress, today: Day): string {
	const days = dayNumber(nextTrainingDay(progress, dayAfter(today))) - dayNumber(today);
	return `Come back ${days === 1 ? 'tomorrow' : `in ${days} days`}.`;
}

/** For a menu. */
export function describeToday(progress: Progress, today: Day): string {
	const agenda = agendaFor(progress, today);
	return hasWork(agenda)
		? `Today: ${listAgenda(agenda)}.`
		: `Done for today. ${describeReturn(progress, today)}`;
}

/** `recalled` has an entry for each move that was due. */
export function describeTraining(
	progress: Progress,
	today: Day,
	recalled: readonly boolean[],
): Report {
	const learnt = progress.cards.filter(
		({id, first}) => first === today && id.startsWith(cardIds.move({moveId: ''})),
	).length;
	const [red, yellow] = [knowledgeOf(progress, 'red'), knowledgeOf(progress, 'yellow')];
	const done = [
		learnt > 0 && `You learnt ${count(learnt, 'new move')} today.`,
		recalled.length > 0 &&
			`You remembered ${recalled.filter(Boolean).length} of the ${count(recalled.length, 'move')} that you were asked.`,
	];
	const cover =
		red.known === red.all
			? `You have learnt all ${red.all} of Red's moves. Now try the exam, at the top of the ladder.`
			: `You have learnt ${red.known} of Red's ${red.all} moves. That is enough to win ${describeCoverage(progress)} of games against the computer's Club level.${red.known < 50 ? ' The first 50 moves are enough for about half.' : ''}`;
	const yellows =
		yellow.known > 0 &&
		`You have learnt ${yellow.known} of Yellow's ${yellow.all} moves. They cover only Red's usual moves.`;
	const paragraphs = [
		done.filter(Boolean).join(' '),
		cover,
		yellows,
		describeReturn(progress, today),
	];
	return {title: 'Done for today', paragraphs: paragraphs.flatMap(text => text || [])};
}
