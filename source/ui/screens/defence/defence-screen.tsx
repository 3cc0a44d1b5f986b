import {type ReactElement, useEffect, useState} from 'react';
import {afterMoves} from '../../../coach/best-line.js';
import {threatMarks} from '../../../coach/nudge.js';
import {describeDefence, planMove} from '../../../coach/plan.js';
import type {Plan} from '../../../coach/remark.js';
import {type Game, moverOf, rewind} from '../../../rules/game.js';
import {opponentOf} from '../../../rules/players.js';
import {CoachStage, useCoachLayout} from '../../kit/coach/coach-stage.js';
import {cursorKeys} from '../../kit/cursor-keys.js';
import {statusOf} from '../../kit/match/status.js';
import {useCursor} from '../../kit/use-cursor.js';
import {type Binding, bind} from '../../shell/bindings.js';
import {useKeys} from '../../shell/use-keys.js';

type Props = {readonly board: Game; readonly plan: Plan};

/** Milliseconds: long enough to see one's own disc land. */
const replyPause: number = 300;

const undoKey: Binding<(() => void) | undefined> = {
	keys: ['u', 'backspace'],
	help: 'take back a move',
	label: 'undo',
	when: undo => undo !== undefined,
	run: undo => undo?.(),
};

function withReply(game: Game, plan: Plan): Game {
	const isPlansTurn = game.outcome === 'open' && moverOf(game) === plan.colour;
	return isPlansTurn ? afterMoves(game, [planMove(plan, game)]) : game;
}

/** The player takes the other side, and the plan answers. */
export function DefenceScreen({board, plan}: Props): ReactElement {
	const [game, setGame] = useState(() => withReply(board, plan));
	// A key that comes during the pause is meant for the board after the reply.
	const answered = withReply(game, plan);
	useEffect(() => {
		const timer = setTimeout(() => setGame(withReply(game, plan)), replyPause);
		return (): void => clearTimeout(timer);
	}, [game, plan]);

	const you = opponentOf(plan.colour);
	const controls = useCursor(answered, true, column => setGame(afterMoves(answered, [column])));
	const lastOwn = game.moves.findLastIndex((_, discs) => moverOf(game, discs) === you);
	const undo =
		lastOwn > board.moves.length ? (): void => setGame(rewind(game, lastOwn)) : undefined;

	const coach = useCoachLayout(game.rules, {
		title: 'Test the plan',
		text: describeDefence(plan, game, {you}),
		note: controls.refusal,
	});
	const keys = useKeys([...coach.keys, ...bind(cursorKeys, controls), ...bind([undoKey], undo)]);
	const cursor = controls.cursor && {...controls.cursor, isWaiting: answered !== game};
	return (
		<CoachStage
			{...{coach, keys}}
			board={{game, cursor, marks: threatMarks(game)}}
			status={statusOf({game})}
		/>
	);
}
