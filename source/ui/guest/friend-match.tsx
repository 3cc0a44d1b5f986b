import {type ReactElement, useState} from 'react';
import {turnOf} from '../../match/match.js';
import type {Computer} from '../../play/computer.js';
import {opponentOf} from '../../rules/players.js';
import type {Company} from '../game/company.js';
import type {MenuItem} from '../kit/menu.js';
import {MatchApp} from '../match-app.js';
import {useWatched} from '../runtime/view.js';
import {Choice} from './choice.js';
import type {FriendScene, ScreenProps} from './scene.js';

type Props = ScreenProps<FriendScene> & {readonly computer: Computer};

/** It belongs to one game, and lapses if that ends first. */
type Question = {readonly gameId: number; readonly thenLeave: boolean};

function noteFor(scene: FriendScene): string | undefined {
	const {colour, names, friend, holdTime, rematchOfferedBy} = scene;
	const name = names[opponentOf(colour)];
	if (friend === 'left') return `${name} has left.`;
	if (friend === 'dropped') return `${name} lost the connection. Seat held for ${holdTime}.`;
	if (friend === 'quit') return `${name} has quit. Seat held for ${holdTime}.`;
	if (!rematchOfferedBy) return undefined;
	return rematchOfferedBy === colour ? `Rematch offered to ${name}.` : `${name} offers a rematch.`;
}

function rematchLabel({colour, rematchOfferedBy}: FriendScene): string {
	if (!rematchOfferedBy) return 'Offer a rematch';
	return rematchOfferedBy === colour ? 'Rematch offered' : 'Accept the rematch';
}

export function FriendMatch({scene, visit, computer, onQuit}: Props): ReactElement {
	const {table, colour, names, friend, returnCode} = scene;
	const match = useWatched(table);
	const {gameId} = match;
	const isOver = !turnOf(match);
	const [question, ask] = useState<Question>();
	const hasFriend = friend !== 'left';

	if (question?.gameId === gameId && !isOver) {
		const onBack = (): void => ask(undefined);
		const onChoose = (): void => {
			visit.resign();
			if (question.thenLeave) visit.leave();
		};
		return (
			<Choice
				title={question.thenLeave ? 'Resign and leave?' : 'Resign this game?'}
				paragraphs={[{text: `${names[opponentOf(colour)]} will win it.`}]}
				items={[
					{label: 'No, keep playing', onChoose: onBack},
					{label: 'Yes, resign', onChoose},
				]}
				{...{onBack, onQuit}}
			/>
		);
	}

	const isContested = !isOver && hasFriend;
	const resign: MenuItem = {label: 'Resign', onChoose: () => ask({gameId, thenLeave: false})};
	const rematch: MenuItem = {
		label: rematchLabel(scene),
		shortLabel: 'Rematch',
		onChoose: visit.offerRematch,
	};
	const items = hasFriend ? [isOver ? rematch : resign] : [];
	const company: Company = {
		colour,
		names,
		note: noteFor(scene),
		asides: returnCode ? [`Return code ${returnCode}`] : [],
		afterGameItems: items,
		menuItems: items,
	};
	const onLeave = isContested ? (): void => ask({gameId, thenLeave: true}) : visit.leave;
	// The key brings a guest back from the review when their offer of a rematch is accepted.
	return <MatchApp key={gameId} {...{table, computer, company, onLeave, onQuit}} />;
}
