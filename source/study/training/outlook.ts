// What a learner has to look forward to: the end of the course, and a level to beat.
import {type CourseRow, rowsToRemember} from '../../course/course.js';
import movesToBeat from '../../course/levels.json' with {type: 'json'};
import type {Colour, LevelName} from '../../rules/players.js';
import type {Card} from '../progress/card.js';
import {type Day, dayAfter, dayNumber} from '../progress/days.js';
import type {Progress} from '../progress/progress.js';
import {cardIds} from './card-ids.js';
import {planLessons} from './endings.js';

/** The pace is that of so many days, up to today. */
const daysOfPace: number = 14;

/** For each move of a course, the commonest first: its card, if it has been met. */
export function cardsOfCourse({cards}: Progress, colour: Colour): (Card | undefined)[] {
	const byId = new Map(cards.map(card => [card.id, card]));
	return rowsToRemember(colour).map((row: CourseRow) => byId.get(cardIds.move(row)));
}

/** The day on which the last of Red's moves will be met. Undefined if none has been met lately. */
export function finishingDay(progress: Progress, today: Day): Day | undefined {
	const cards = cardsOfCourse(progress, 'red');
	const ages = cards.flatMap(card => (card ? dayNumber(today) - dayNumber(card.first) : []));
	const lately = ages.filter(age => age >= 0 && age < daysOfPace);
	if (lately.length === 0) return undefined;
	const pace = lately.length / Math.min(daysOfPace, Math.max(...ages) + 1);
	return dayAfter(today, Math.ceil((cards.length - ages.length) / pace));
}

/** The strongest level against which most games need only moves that the player has met. */
export function levelToBeat(progress: Progress): LevelName | undefined {
	if (!planLessons.every(id => progress.lessons.includes(id))) return undefined;
	const cards = cardsOfCourse(progress, 'red');
	const levels = Object.entries(movesToBeat) as [LevelName, number][];
	return levels.findLast(([, needed]) => cards.slice(0, needed).every(Boolean))?.[0];
}
