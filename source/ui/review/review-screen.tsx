import {type ReactElement, useMemo, useState} from 'react';
import {describeAccuracy} from '../../coach/commentary.js';
import {decisiveIndex, judgeMove} from '../../coach/judge.js';
import type {Engine} from '../../engine/engine.js';
import type {Seats, Snapshot} from '../../match/match.js';
import {centreColumn} from '../../rules/board.js';
import {type Game, landingRow, rewind} from '../../rules/game.js';
import {colours} from '../../rules/players.js';
import type {Key} from '../../terminal/keys.js';
import {SetupScreen} from '../game/setup-screen.js';
import {HelpScreen} from '../help-screen.js';
import {describeFailure} from '../kit/use-task.js';
import {useView} from '../runtime/view.js';
import {dropColumn, stepAcross, useKeys} from '../use-keys.js';
import {ReviewStage} from './review-stage.js';
import {type Mode, nextMistake, played, type ReviewState} from './state.js';
import {afterTry, useContinuation, usePlies} from './use-analysis.js';
import {describeVerdict, reviewHelp} from './words.js';

type Props = {
	readonly game: Game;
	/** Who played it, which suggests an opponent for playing on. */
	readonly seats: Seats;
	readonly engine: Engine;
	readonly onPlayOn: (snapshot: Snapshot) => void;
	readonly onClose: () => void;
};

export function ReviewScreen({game, seats, engine, onPlayOn, onClose}: Props): ReactElement {
	const {theme} = useView();
	const analysis = usePlies(engine, game);
	const {plies} = analysis;
	const [state, setState] = useState<ReviewState>({move: undefined, mode: played});
	const [overlay, setOverlay] = useState<'help' | Game>();
	const [refusal, setRefusal] = useState<string>();

	const {mode} = state;
	const move = state.move ?? (decisiveIndex(game, plies) ?? plies.length - 1) + 1;
	const ply = plies[move - 1];
	const before = useMemo(() => rewind(game, Math.max(0, move - 1)), [game, move]);
	const attempt =
		mode.name === 'tried' && ply ? judgeMove(game, move - 1, mode.column, ply.scores) : undefined;
	const continuation = useContinuation(engine, before, mode, attempt?.mistake ?? false);
	const start = useMemo(() => {
		if (mode.name === 'played') return rewind(game, move);
		return mode.name === 'tried' ? afterTry(before, mode.column) : before;
	}, [game, move, before, mode]);
	const shown = continuation.value ?? start;
	const failed = [analysis, continuation].find(task => task.failure);

	const view = (next: Mode): void => setState({move, mode: next});
	const toggle = (name: 'values' | 'line'): void => view(mode.name === name ? played : {name});

	function tryKey(key: Key, cursor: number): void {
		const aimed = stepAcross(key, cursor);
		const column = dropColumn(key, cursor);
		if (aimed !== undefined) view({name: 'trying', cursor: aimed});
		if (column === undefined) return;
		if (landingRow(before, column) === undefined) setRefusal(`Column ${column + 1} is full.`);
		else view({name: 'tried', column});
	}

	function browseKey(key: Key): void {
		const target = key === 'n' ? nextMistake(plies, move) : stepAcross(key, move, plies.length);
		const cursor = attempt?.column ?? centreColumn;
		if (target !== undefined) setState({move: target, mode: played});
		else if (!ply?.mistake) return;
		else if (key === 'enter' || key === ' ') view({name: 'trying', cursor});
		else if (/^\d$/.test(key)) tryKey(key, cursor);
	}

	useKeys(key => {
		if (overlay) return;
		setRefusal(undefined);
		if (key === 'escape' && mode.name === 'played') onClose();
		else if (key === 'escape') view(played);
		else if (key === '?') setOverlay('help');
		else if (key === 'c') {
			setOverlay(shown.outcome === 'open' ? shown : rewind(shown, shown.moves.length - 1));
		} else if (key === 't' && ply) toggle('values');
		else if (key === 'b') toggle('line');
		else if (key === 'e') failed?.retry();
		else if (mode.name === 'trying') tryKey(key, mode.cursor);
		else browseKey(key);
	});

	const closeOverlay = (): void => setOverlay(undefined);
	if (overlay === 'help') {
		const figures = colours.map(colour => `${describeAccuracy(plies, colour)}.`);
		const summary = plies.every(Boolean) ? [...figures, describeVerdict(game, plies) ?? ''] : [];
		return <HelpScreen help={reviewHelp(theme, summary)} onClose={closeOverlay} />;
	}

	if (overlay) {
		return (
			<SetupScreen seats={seats} position={overlay} onStart={onPlayOn} onClose={closeOverlay} />
		);
	}

	return (
		<ReviewStage
			game={game}
			plies={plies}
			moment={{mode, move, ply, attempt, shown}}
			problem={failed?.failure ? describeFailure(failed.failure) : refusal}
		/>
	);
}
