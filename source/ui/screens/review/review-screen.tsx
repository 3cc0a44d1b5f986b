import {type ReactElement, useMemo, useState} from 'react';
import {decisiveIndex, judgeMove} from '../../../coach/judge.js';
import {outcomeOf} from '../../../match/ending.js';
import type {Snapshot} from '../../../match/match.js';
import type {Computer} from '../../../play/computer.js';
import {centreColumn} from '../../../rules/board.js';
import {landingRow, moverOf, rewind} from '../../../rules/game.js';
import {clamp} from '../../kit/cursor-keys.js';
import {describeFailure} from '../../kit/use-task.js';
import {useView} from '../../runtime/view.js';
import {bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import {useEveryKey} from '../../shell/use-bindings.js';
import {useKeys} from '../../shell/use-keys.js';
import {SetupScreen} from '../setup/setup-screen.js';
import {type ReviewControls, reviewKeys} from './keys.js';
import {ReviewStage} from './review-stage.js';
import {asPlayed, type Mode, nextMistake, type ReviewState} from './state.js';
import {afterTry, useContinuation, usePlies} from './use-analysis.js';
import {aboutReview} from './words.js';

export type ReviewProps = {
	readonly played: Snapshot;
	readonly computer: Computer;
	readonly onPlayOn: (snapshot: Snapshot) => void;
};

export function ReviewScreen({played, computer: {engine}, onPlayOn}: ReviewProps): ReactElement {
	const {game} = played;
	const {terminal} = useView();
	const {open, close} = useNavigation();
	const analysis = usePlies(engine, game);
	const {plies} = analysis;
	const [state, setState] = useState<ReviewState>({move: undefined, mode: asPlayed});
	const [refusal, setRefusal] = useState<string>();
	useEveryKey(() => setRefusal(undefined));

	const {mode} = state;
	const decisive = decisiveIndex({outcome: outcomeOf(played)}, plies);
	const move = state.move ?? (decisive ?? plies.length - 1) + 1;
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
	const moment = {mode, move, ply, attempt, shown};

	const view = (next: Mode): void => setState({move, mode: next});
	const controls: ReviewControls = {
		moment,
		cursor: mode.name === 'trying' ? {column: mode.cursor, colour: moverOf(before)} : undefined,
		nextMistake: nextMistake(plies, move),
		task: analysis.failure ? analysis : continuation,
		aim: cursor => view({name: 'trying', cursor}),
		drop(column: number): void {
			if (landingRow(before, column) === undefined) setRefusal(`Column ${column + 1} is full.`);
			else view({name: 'tried', column});
		},
		goTo: target => setState({move: clamp(target, plies.length), mode: asPlayed}),
		startTry: () => view({name: 'trying', cursor: attempt?.column ?? centreColumn}),
		toggle: name => view(mode.name === name ? asPlayed : {name}),
		playOn(): void {
			const position = shown.outcome === 'open' ? shown : rewind(shown, shown.moves.length - 1);
			open(<SetupScreen terms={played} position={{game: position}} onStart={onPlayOn} />);
		},
	};
	const keys = useKeys(bind(reviewKeys, controls), {
		about: () => ({paragraphs: aboutReview(played, plies)}),
		onBack: mode.name === 'played' ? (close ?? terminal.quit) : (): void => view(asPlayed),
	});

	const problem = describeFailure(controls.task) ?? refusal;
	return <ReviewStage {...{played, plies, moment, problem, keys}} />;
}
