import {type ReactElement, useEffect, useState} from 'react';
import {afterMoves} from '../../../coach/best-line.js';
import {threatMarks} from '../../../coach/nudge.js';
import {pictureMarks, pictureOfPlan} from '../../../coach/picture.js';
import {type GivenPlan, planMove} from '../../../coach/plan.js';
import {type Game, moverOf, rewind} from '../../../rules/game.js';
import {colourNames} from '../../../rules/players.js';
import {CoachStage, useCoachLayout, type Words} from '../../kit/coach/coach-stage.js';
import {cursorKeys} from '../../kit/cursor-keys.js';
import {statusOf} from '../../kit/match/status.js';
import {cycle} from '../../kit/menu/use-menu.js';
import {useCursor} from '../../kit/use-cursor.js';
import {useView} from '../../runtime/view.js';
import {type Binding, bind} from '../../shell/bindings.js';
import {useKeys} from '../../shell/use-keys.js';
import {describeDefence, describeMarks, listLastStep, listRule} from './words.js';

/** Milliseconds: long enough to see one's own disc land. */
const replyPause: number = 300;

const undoKey: Binding<(() => void) | undefined> = {
	keys: ['u', 'backspace'],
	help: 'take back a move',
	label: 'undo',
	when: undo => undo !== undefined,
	run: undo => undo?.(),
};

const pages = ['picture', 'rule', 'last step'] as const;
type Page = (typeof pages)[number];

const turnKey: Binding<{readonly next: Page; readonly turnTo: (page: Page) => void}> = {
	keys: ['d'],
	help: 'show the rule, its last step, or the picture',
	label: ({next}) => next,
	run: ({next, turnTo}) => turnTo(next),
};

function withReply(game: Game, plan: GivenPlan): Game {
	const isPlansTurn = game.outcome === 'open' && moverOf(game) === moverOf(plan.start);
	return isPlansTurn ? afterMoves(game, [planMove(plan, game)]) : game;
}

/** A plan's picture and its rule, if it has them. The player takes the other side, and the plan answers. */
export function PlanScreen({plan}: {readonly plan: GivenPlan}): ReactElement {
	const {theme} = useView();
	const [pictured] = useState(() => (plan.kind === 'ruled' ? pictureOfPlan(plan) : undefined));
	const [first] = useState(() => pictured?.board ?? withReply(plan.start, plan));
	const [game, setGame] = useState(first);
	const [page, turnTo] = useState<Page>('picture');
	// A key that comes during the pause is meant for the board after the reply.
	const answered = withReply(game, plan);
	useEffect(() => {
		const timer = setTimeout(() => setGame(withReply(game, plan)), replyPause);
		return (): void => clearTimeout(timer);
	}, [game, plan]);

	const you = moverOf(first);
	const controls = useCursor(answered, true, column => setGame(afterMoves(answered, [column])));
	const lastOwn = game.moves.findLastIndex((_, discs) => moverOf(game, discs) === you);
	const undo =
		lastOwn >= first.moves.length ? (): void => setGame(rewind(game, lastOwn)) : undefined;

	const isAtFirst = game.moves.length === first.moves.length;
	function wordsNow(): Words {
		const name = colourNames[moverOf(plan.start)];
		if (plan.kind === 'ruled' && page === 'rule')
			return {title: `${name}'s rule`, text: listRule(plan)};
		if (plan.kind === 'ruled' && page === 'last step')
			return {title: 'To play elsewhere', text: listLastStep(plan)};
		if (plan.kind === 'ruled' && isAtFirst)
			return {title: `${name}'s plan`, text: describeMarks(theme, plan)};
		return {title: 'Test the plan', text: describeDefence(plan, game)};
	}

	const coach = useCoachLayout(game.rules, {...wordsNow(), note: controls.refusal});
	const keys = useKeys([
		...coach.keys,
		...bind(pictured ? [turnKey] : [], {next: cycle(pages, page, 1), turnTo}),
		...bind(cursorKeys, controls),
		...bind([undoKey], undo),
	]);
	const marks = pictured && isAtFirst ? pictureMarks(pictured) : threatMarks(game);
	const cursor = controls.cursor && {...controls.cursor, isWaiting: answered !== game};
	return <CoachStage {...{coach, keys}} board={{game, cursor, marks}} status={statusOf({game})} />;
}
