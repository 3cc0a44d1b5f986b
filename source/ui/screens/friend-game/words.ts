import {describeEnding} from '../../../match/ending.js';
import {type Snapshot, turnOf} from '../../../match/match.js';
import type {FriendScene} from '../../../protocol/visit.js';
import {opponentOf} from '../../../rules/players.js';

/** The sentences that apply, or undefined if none does. */
export function noteOf(...sentences: (string | false | undefined)[]): string | undefined {
	return sentences.filter(Boolean).join(' ') || undefined;
}

export function friendNameOf({names, colour}: FriendScene): string {
	return names[opponentOf(colour)];
}

function describeAbsence(scene: FriendScene): string | undefined {
	if (scene.friend === 'removed') return 'The host has removed your opponent.';
	const words = {dropped: 'lost the connection', away: 'is away', left: 'has left'};
	// In a slow game, how they went is old news.
	const friend = scene.pace === 'slow' && scene.friend === 'dropped' ? 'away' : scene.friend;
	return friend === 'here' ? undefined : `${friendNameOf(scene)} ${words[friend]}.`;
}

function describeOffer(scene: FriendScene): string | undefined {
	const name = friendNameOf(scene);
	if (!scene.rematchOfferedBy) return undefined;
	return scene.rematchOfferedBy === scene.colour
		? `Rematch offered to ${name}.`
		: `${name} offers a rematch.`;
}

/** A narrow window has rows only for what the guest can act on. */
export function describeGame(
	scene: FriendScene,
	match: Snapshot,
	isNarrow: boolean,
): string | undefined {
	const {colour, timeLeft, claim} = scene;
	const turn = turnOf(match);
	const absence = describeAbsence(scene);
	if (!turn) {
		const news = describeOffer(scene) ?? absence;
		const ending =
			match.forfeit && !(isNarrow && news) && `${describeEnding(match.forfeit, scene.names)}.`;
		return noteOf(ending, news);
	}

	if (claim === 'now') return noteOf(absence, 'Press m to claim the win.');
	return noteOf(
		turn === colour ? 'Your turn.' : 'Their turn.',
		timeLeft && `${timeLeft} left.`,
		absence,
		claim && !isNarrow && `You can claim the win in ${claim.after}.`,
	);
}

export function rematchLabel({colour, rematchOfferedBy}: FriendScene): string {
	if (!rematchOfferedBy) return 'Offer a rematch';
	return rematchOfferedBy === colour ? 'Rematch offered' : 'Accept the rematch';
}

/** What leaving would risk. A slow game is made to be left. */
export function riskOfLeaving(scene: FriendScene): string | undefined {
	if (scene.pace === 'slow') return undefined;
	return scene.pace === 'minute'
		? 'Your clock will not stop. If your time runs out, you lose.'
		: `If ${friendNameOf(scene)} waits ${scene.holdTime} for your move, they may claim the win.`;
}
