// The course's endings in training: when a player is ready for each, which comes next, and how much is told.
import {type CourseMove, type CourseRow, courseFor} from '../../course/course.js';
import {pathTo} from '../../course/paths.js';
import {type EndingKind, isEnding} from '../../course/row.js';
import type {Request} from '../../engine/engine.js';
import {pickWeighted, type Random} from '../../engine/levels/random.js';
import type {Game} from '../../rules/game.js';
import {colours} from '../../rules/players.js';
import {finishOfCourse} from '../endings/finish.js';
import {guideFinish} from '../endings/finish-guide.js';
import type {LessonId} from '../lessons/lesson.js';
import type {Find, Progress} from '../progress/progress.js';
import type {Services} from '../services.js';
import type {Guide} from '../trial.js';
import {cardIds, moveIdIn} from './card-ids.js';
import {describeChange, isChangedFor} from './changes.js';
import {cardOf, isDue, recordRecall} from './schedule.js';

/** The lessons that plans need, in the order in which training brings them in. */
export const planLessons = [
	'follow-up',
	'full-column',
	'finding-a-plan',
	'pairs',
] as const satisfies readonly LessonId[];

/** The latest so many goes say how often something is missed. */
const goesCounted: number = 10;

export function missShareOf(finds: readonly Find[]): number {
	const latest = finds.slice(-goesCounted);
	return latest.filter(({isFound}) => !isFound).length / goesCounted;
}

/** No plan is met before the rule's lessons, and no pair before its own. */
function isReadyFor(
	{lessons}: Progress,
	{plan}: {readonly plan?: {readonly pair?: unknown} | undefined},
): boolean {
	const needed = plan?.pair ? planLessons : planLessons.slice(0, 2);
	return !plan || needed.every(id => lessons.includes(id));
}

/** One that the player knows the way to. A kind that is always missed comes ten times as often as one that never is. */
export function chooseEnding(
	progress: Progress,
	random: Random,
	favour: (row: CourseRow) => number = () => 1,
): CourseRow | undefined {
	const known = new Set(progress.cards.map(({id}) => moveIdIn(id)));
	const isKnown = (move: CourseMove): boolean => known.has(move.moveId);
	const rows = colours
		.flatMap(colour => courseFor(colour).rows())
		.filter(row => isEnding(row.kind) && isReadyFor(progress, row) && pathTo(row).every(isKnown));
	if (rows.length === 0) return undefined;
	const kind = pickWeighted(
		[...new Set(rows.map(row => row.kind))],
		each => 1 + 9 * missShareOf(progress.finds.filter(find => find.kind === each)),
		random,
	);
	const ofKind = rows.filter(row => row.kind === kind);
	// The root keeps the commonest few from coming every day.
	return pickWeighted(ofKind, row => Math.sqrt(row.frequency) * favour(row), random);
}

/** One a day is practice, and more is a chore. A drawing plan is never played out. */
function hasPlayedPlanOut(services: Services): boolean {
	const kinds = ['follow-up', 'forced-follow-up', 'paired-follow-up'] as const;
	return kinds.some(kind => cardOf(services, cardIds.ending(kind))?.last === services.today());
}

type Ending = {
	readonly start: Game;
	readonly move: CourseMove;
	readonly kind: EndingKind;
	/** Sentences to open with. */
	readonly preface: string;
	readonly random: Random;
	/** Whether the day has moves left for a whole plan. */
	readonly hasTime: boolean;
};

/** Each kind is told once. It is played out until the player has done that cleanly, and then only as its card falls due. */
export async function guideEnding(
	services: Services,
	{start, move, kind, preface, random, ...day}: Ending,
	request: Request,
): Promise<Guide> {
	const {engine, progress} = services;
	const card = cardOf(services, cardIds.ending(kind));
	const hasTime = day.hasTime && !(move.plan && hasPlayedPlanOut(services));
	const canFind = !move.plan || progress.getState().lessons.includes('finding-a-plan');
	const isTold = !card || !canFind;
	const isOwed = !card || isDue(card, services.today());
	const isDraw = kind === 'drawing-follow-up';
	const news = isChangedFor(progress.getState(), move) ? ` ${describeChange(move)}` : '';
	return guideFinish(engine, await finishOfCourse(engine, start, move, request), {
		preface: preface + news,
		isTold,
		playsOut: isOwed && hasTime && !isDraw,
		random,
		isTaught: other => isReadyFor(progress.getState(), other),
		onEnd(isClean): void {
			if (!isTold) progress.dispatch({type: 'sought', find: {kind, isFound: isClean}});
			if (isOwed && (hasTime || isDraw))
				recordRecall(services, cardIds.ending(kind), isClean ? 'knew' : 'forgot');
		},
	});
}
