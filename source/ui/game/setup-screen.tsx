import {type ReactElement, useState} from 'react';
import {freshSnapshot, humansOf, matchFrom, type Seats, type Snapshot} from '../../match/match.js';
import {type Game, moverOf, newGame} from '../../rules/game.js';
import {type Colour, opponentOf, type Player, players} from '../../rules/players.js';
import {cycle, type MenuItem} from '../kit/menu-layout.js';
import {useView} from '../runtime/view.js';
import {useKeys} from '../use-keys.js';
import {MatchStage} from './match-stage.js';
import {leavingKeys} from './status.js';

type Props = {
	/** The seats to start from. */
	readonly seats: Seats;
	/** A position to play on from, in place of an empty board. */
	readonly position?: Game | undefined;
	readonly onStart: (snapshot: Snapshot) => void;
	readonly onClose: () => void;
};

type Choices = {readonly opponent: Player; readonly colour: Colour; readonly first: Colour};

const descriptions: Readonly<Record<Player, string>> = {
	human: 'Two at one keyboard.',
	beginner: 'Often overlooks a line.',
	casual: 'Blocks, but never plans.',
	club: 'Sets and sees traps.',
	strong: 'Sees five moves ahead.',
	expert: 'Sees ten moves ahead.',
	perfect: 'Never makes a mistake.',
};

/** Whoever comes here from a game for two most likely wants the computer. */
function firstChoices({seats, position}: Props): Choices {
	const level = [seats.yellow, seats.red].find(player => player !== 'human');
	const ownColour = level && humansOf(seats)[0];
	const colour = ownColour ?? (position ? moverOf(position) : 'red');
	return {opponent: level ?? 'casual', colour, first: colour};
}

function snapshotOf({opponent, colour, first}: Choices, position: Game | undefined): Snapshot {
	const seats: Seats = {red: opponent, yellow: opponent, [colour]: 'human'};
	return freshSnapshot(seats, position ?? newGame(first));
}

export function SetupScreen(props: Props): ReactElement {
	const {position, onStart, onClose} = props;
	const {theme} = useView();
	const [choices, setChoices] = useState(() => firstChoices(props));
	const {opponent, colour, first} = choices;
	const change = (changed: Partial<Choices>): void => setChoices({...choices, ...changed});
	const snapshot = snapshotOf(choices, position);
	const start = (): void => onStart(snapshot);
	useKeys(key => {
		if (key === 'escape') onClose();
	});

	const isAlone = opponent !== 'human';
	const offered: (MenuItem | false)[] = [
		{
			label: 'Opponent',
			value: isAlone ? opponent : 'a friend',
			onChoose: step => change({opponent: cycle(players, opponent, step)}),
		},
		isAlone && {
			label: 'Your colour',
			value: colour,
			onChoose: () => change({colour: opponentOf(colour), first: opponentOf(first)}),
		},
		!position && {
			label: 'Who starts',
			value: isAlone ? (first === colour ? 'you' : 'computer') : first,
			onChoose: () => change({first: opponentOf(first)}),
		},
		{label: 'Start', onChoose: start},
	];

	return (
		<MatchStage
			match={matchFrom(snapshot)}
			controls={[]}
			note={descriptions[opponent]}
			keys={[
				[theme.glyphs.across, 'change'],
				['enter', 'start'],
				[theme.glyphs.upDown, 'choose'],
				...leavingKeys,
			]}
			menu={{
				title: position ? 'Play on' : 'New match',
				items: offered.filter(item => item !== false),
				onEnter: start,
			}}
		/>
	);
}
