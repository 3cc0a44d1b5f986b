import {type ReactElement, useState} from 'react';
import {freshSnapshot, type Seats, type Snapshot, twoHumans} from '../../../match/match.js';
import {moverOf} from '../../../rules/game.js';
import type {Assignment} from '../../../study/practice/assignment.js';
import {startAttempt} from '../../../study/practice/attempt.js';
import type {Trial} from '../../../study/trial.js';
import {useNews} from '../../kit/use-news.js';
import {type BoundKey, bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import {type Desk, useBack} from '../learn/desk.js';
import {loadReview} from '../review/load.js';
import {TrialScreen} from '../trial/trial-screen.js';
import {puzzleKeys} from './keys.js';
import {PlayOutScreen} from './play-out-screen.js';

type Props = {readonly desk: Desk; readonly assignment: Assignment; readonly onNext: () => void};

const about: string =
	'Your rating goes up when you solve a puzzle at the first try. It goes down if you play a wrong ' +
	'move, or give up. After a clue, the puzzle does not change your rating.';

export function PuzzleScreen({desk, assignment, onNext}: Props): ReactElement {
	const {computer} = desk;
	const {title, goal, prompt, exercise, source} = assignment;
	const {open} = useNavigation();
	const {warning} = useNews(desk.inbox);
	const [attempt] = useState(() => startAttempt(assignment, desk.progress));
	const playOut = (start: Snapshot): void => open(<PlayOutScreen {...{start, computer}} />);

	function keysAtEnd({board}: Trial): BoundKey[] {
		const seats: Seats = {red: 'perfect', yellow: 'perfect', [moverOf(exercise.board)]: 'human'};
		const setUp = source.kind === 'mine' ? source.setUp : undefined;
		const played = {...freshSnapshot(twoHumans, board), setUp};
		return bind(puzzleKeys, {
			next: onNext,
			playOut: board.outcome === 'open' ? (): void => playOut({...played, seats}) : undefined,
			analyse: () =>
				open(loadReview({played, computer, isAnalysis: true, onPlayOn: playOut, learner: desk})),
		});
	}

	return (
		<TrialScreen
			{...{exercise, goal, prompt, warning, about, keysAtEnd}}
			onChange={attempt.onChange}
			engine={desk.engine}
			titles={{asking: title, solved: 'Solved'}}
			note={title}
			wordsAtEnd={attempt.describeEnd}
			costOfHelp={attempt.costOfHelp}
			onNudge={attempt.onNudge}
			onBack={useBack(desk)}
		/>
	);
}
