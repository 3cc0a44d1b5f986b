// The end of a training line: when a player is ready for each kind, and how much is told.

import type {CourseMove} from '../../course/course.js';
import type {EndingKind} from '../../course/row.js';
import type {Request} from '../../engine/engine.js';
import type {Random} from '../../engine/levels/random.js';
import type {Game} from '../../rules/game.js';
import {finishOfCourse} from '../endings/finish.js';
import {guideFinish} from '../endings/finish-guide.js';
import type {LessonId} from '../lessons/lesson.js';
import {describeReply} from '../playing-out.js';
import type {Progress} from '../progress/progress.js';
import type {Services} from '../services.js';
import type {Guide} from '../trial.js';
import {cardIds} from './card-ids.js';
import {describeChange, isChangedFor} from './changes.js';
import {cardOf, isDue, recordRecall} from './schedule.js';

/** The lessons that plans need, in the order in which training brings them in. */
export const planLessons = [
	'follow-up',
	'full-column',
	'finding-a-plan',
	'pairs',
] as const satisfies readonly LessonId[];

/** On so many days, each kind of ending is told first, and then played out. */
const toldGoes: number = 3;

/** No plan is met before the rule's lessons, and no pair before its own. */
export function isReadyFor({lessons}: Progress, {plan}: CourseMove): boolean {
	const needed = plan?.pair ? planLessons : planLessons.slice(0, 2);
	return !plan || needed.every(id => lessons.includes(id));
}

type Ending = {
	readonly start: Game;
	readonly move: CourseMove;
	readonly kind: EndingKind;
	readonly random: Random;
	readonly asksForPlan: () => boolean;
};

export async function guideEnding(
	services: Services,
	{start, move, kind, random, asksForPlan}: Ending,
	request: Request,
): Promise<Guide> {
	const progress = services.progress.getState();
	const card = cardOf(services, cardIds.ending(kind));
	const isNew = (card?.goes ?? 0) < toldGoes && card?.last !== services.today();
	const playsOut =
		kind !== 'drawing-follow-up' && (!card || isNew || isDue(card, services.today()));
	const canFind = !move.plan || progress.lessons.includes('finding-a-plan');
	const news = isChangedFor(progress, move) && describeChange(move);
	return guideFinish(services.engine, await finishOfCourse(services.engine, start, move, request), {
		preface: `${describeReply(start)} ${news || 'There is nothing more to learn by heart here.'}`,
		isTold: !(canFind && (playsOut ? !isNew : asksForPlan())),
		playsOut,
		random,
		onEnd(isClean): void {
			if (playsOut) recordRecall(services, cardIds.ending(kind), isClean ? 'knew' : 'forgot');
		},
	});
}
