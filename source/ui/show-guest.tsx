import {type ReactElement, useMemo, useSyncExternalStore} from 'react';
import {createStore} from '../match/store.js';
import type {Computer} from '../play/computer.js';
import type {FullScreen} from '../terminal/full-screen.js';
import {createInbox} from './kit/use-news.js';
import {type Mounted, type MountOptions, mount} from './runtime/mount.js';
import {useWatched} from './runtime/view.js';
import {CodeEntryScreen} from './screens/code-entry/code-entry-screen.js';
import {FriendGame} from './screens/friend-game/friend-game.js';
import {noteOf, unsavedNote} from './screens/friend-game/words.js';
import {LobbyScreen} from './screens/lobby/lobby-screen.js';
import {OwnGame} from './screens/own-game/own-game.js';
import {WaitingScreen} from './screens/waiting/waiting-screen.js';
import {WatchScreen} from './screens/watch/watch-screen.js';
import {Stack} from './shell/stack.js';
import type {Sitting} from './sitting.js';
import type {Scene, Visit} from './visit.js';

type Props = {readonly visit: Visit; readonly computer: Computer};

export type ShowGuest = typeof showGuest;

const never = (): (() => void) => (): void => undefined;

/** The server decides the screen at the bottom of the stack. */
function Bottom({visit, computer, scene}: Props & {readonly scene: Scene}): ReactElement {
	const notice = scene.kind === 'computer' ? scene : undefined;
	// A new inbox for each notice, so that a warning goes as soon as it is untrue.
	const inbox = useMemo(() => {
		const text = noteOf(notice?.isUnsaved && unsavedNote, notice?.news?.text);
		return createInbox(undefined, createStore(text ? [text] : []));
	}, [notice]);
	const {table, archive, progress} = visit;
	const sitting: Sitting = {table, archive, computer, inbox, openProgress: async () => progress};
	switch (scene.kind) {
		case 'lobby':
			return <LobbyScreen {...{visit, scene, sitting}} />;
		case 'code':
			return <CodeEntryScreen {...{visit, scene}} />;
		case 'waiting':
			return <WaitingScreen {...{visit, scene}} />;
		case 'computer':
			return <OwnGame sitting={sitting} onLeave={visit.leave} />;
		case 'friend':
			return <FriendGame {...{visit, scene}} learner={sitting} />;
		case 'watch':
			return <WatchScreen {...{visit, scene}} learner={sitting} />;
	}
}

function GuestApp(props: Props): ReactElement {
	const scene = useWatched(props.visit);
	const shared = scene.kind === 'friend' ? scene.table : undefined;
	const gameId = useSyncExternalStore(shared?.subscribe ?? never, () => shared?.getState().gameId);
	// A new scene, or a rematch that the friend accepts, closes whatever was open.
	return (
		<Stack key={`${scene.kind} ${gameId}`}>
			<Bottom {...props} scene={scene} />
		</Stack>
	);
}

/** The server's one way in to React. */
export function showGuest(screen: FullScreen, options: Props & MountOptions): Mounted {
	return mount(screen, <GuestApp visit={options.visit} computer={options.computer} />, options);
}
