// What training says before and after.

import type {Colour} from '../../rules/players.js';
import {capitalise, count, together} from '../../text/words.js';
import type {Day} from '../progress/days.js';
import {effortOn, type Progress} from '../progress/progress.js';
import {type Agenda, agendaFor, daily, hasWork} from './agenda.js';
import {changedRows} from './changes.js';
import {cardsOfCourse, finishingDay, levelToBeat} from './outlook.js';

type Knowledge = {readonly known: number; readonly all: number};

export function knowledgeOf(progress: Progress, colour: Colour): Knowledge {
	const cards = cardsOfCourse(progress, colour);
	return {known: cards.filter(Boolean).length, all: cards.length};
}

/** "2 March", with its year if that could be in doubt. */
function nameDay(day: Day, today: Day): string {
	const isNear = day < `${Number(today.slice(0, 4)) + 1}${today.slice(4)}`;
	const year = isNear ? undefined : 'numeric';
	return new Date(day).toLocaleDateString('en-GB', {
		day: 'numeric',
		month: 'long',
		year,
		timeZone: 'UTC',
	});
}

/** Empty once Red's course is finished, or if there is no pace to go by. */
export function describePace(progress: Progress, today: Day): string {
	const day = finishingDay(progress, today);
	return day && day > today ? `At this pace you will know them all by ${nameDay(day, today)}.` : '';
}

/** "14 moves to repeat, up to 6 new moves and a whole game". */
function listAgenda({toAsk, toAskAgain, toShow, lesson, puzzles, endings, games}: Agenda): string {
	const asked = toAsk.length + toAskAgain.length;
	const parts = [
		asked > 0 && `${count(asked, 'move')} to repeat`,
		toShow.length > 0 && `${toShow.length > 1 ? 'up to ' : ''}${count(toShow.length, 'new move')}`,
		lesson && 'a lesson',
		puzzles.length > 0 && `${count(puzzles.length, 'puzzle')} to try again`,
		endings > 0 && 'some endings',
		games > 0 && 'at least one whole game',
	];
	return together(parts.flatMap(part => part || []));
}

export function describeAgenda(agenda: Agenda, progress: Progress): string[] {
	const {known, all} = knowledgeOf(progress, 'red');
	const welcome = [
		`The first player can always win, and this course teaches you how. There are ${all} opening moves to learn by heart, but each game needs only a few. Then comes an ending: a chain of threats or a plan, which you will learn to find.`,
		'A board and its mirror image count as one. So if you learn column 2 for one, play column 6 on the other.',
		`You learn a few moves a day, and are asked each one again just before you would forget it. A day is over after about ${daily.moves} moves, or sooner.`,
	];
	const {length: changed} = changedRows(progress);
	const news = `The course has changed ${count(changed, 'move')} that you learnt. You will be taught the new ${changed > 1 ? 'ones' : 'one'} first.`;
	return [
		...(known === 0 ? welcome : []),
		...(changed > 0 ? [news] : []),
		`Today you have ${listAgenda(agenda)}.`,
	];
}

/** For a menu. */
export function describeToday(progress: Progress, today: Day): string {
	const agenda = agendaFor(progress, today);
	return hasWork(agenda) ? `Today: ${listAgenda(agenda)}.` : 'Done for today. Come back tomorrow.';
}

export function describeDay(progress: Progress, today: Day): string[] {
	const cards = [...cardsOfCourse(progress, 'red'), ...cardsOfCourse(progress, 'yellow')];
	const {length: learnt} = cards.filter(card => card?.first === today);
	const {repeated, recalled} = effortOn(progress, today);
	const [red, yellow] = [knowledgeOf(progress, 'red'), knowledgeOf(progress, 'yellow')];
	const level = levelToBeat(progress);
	const paragraphs = [
		[
			learnt > 0 && `You learnt ${count(learnt, 'new move')} today.`,
			repeated > 0 &&
				`You remembered ${recalled} of ${count(repeated, 'earlier move')} that came up.`,
		],
		red.known === red.all
			? [`You know all ${red.all} of Red's moves. Now try the exam, at the top of the ladder.`]
			: [`You know ${red.known} of Red's ${red.all} moves.`, describePace(progress, today)],
		[
			level &&
				`You know enough to beat ${capitalise(level)} in most games, if you find the ending.`,
		],
		[yellow.known > 0 && `You know ${yellow.known} of Yellow's ${yellow.all} moves.`],
		['Come back tomorrow.'],
	];
	return paragraphs.flatMap(sentences => sentences.filter(Boolean).join(' ') || []);
}
