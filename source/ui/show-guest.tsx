import {type ReactElement, useMemo} from 'react';
import {createStore} from '../match/store.js';
import type {Computer} from '../play/computer.js';
import type {FullScreen} from '../terminal/full-screen.js';
import {StandingWarning} from './kit/status-bar.js';
import {createInbox} from './kit/use-news.js';
import {type Mounted, type MountOptions, mount} from './runtime/mount.js';
import {useView, useWatched} from './runtime/view.js';
import {FriendGame} from './screens/friend-game/friend-game.js';
import {LobbyScreen} from './screens/lobby/lobby-screen.js';
import {OwnGame} from './screens/own-game/own-game.js';
import {SignInScreen} from './screens/sign-in/sign-in-screen.js';
import {codeIn, TypedAnswerScreen} from './screens/typed-answer/typed-answer-screen.js';
import {WaitingScreen} from './screens/waiting/waiting-screen.js';
import {WatchScreen} from './screens/watch/watch-screen.js';
import {Stack} from './shell/stack.js';
import type {Sitting} from './sitting.js';
import type {Scene, SignIn, Visit} from './visit.js';

type Props = {readonly visit: Visit; readonly computer: Computer};

export type GuestScreens = {
	readonly showGuest: typeof showGuest;
	readonly showSignIn: typeof showSignIn;
};

/** The server decides the screen at the bottom of the stack. */
function Bottom({visit, computer, scene}: Props & {readonly scene: Scene}): ReactElement {
	const news = scene.kind === 'computer' ? scene.news : undefined;
	const inbox = useMemo(() => createInbox(undefined, createStore(news ? [news.text] : [])), [news]);
	const {table, archive, openProgress} = visit;
	const sitting: Sitting = {
		table,
		archive,
		computer,
		inbox,
		openProgress,
		timeZone: useView().settings.timeZone,
	};
	switch (scene.kind) {
		case 'lobby':
			return <LobbyScreen {...{visit, scene, sitting}} />;
		case 'code':
			return (
				<TypedAnswerScreen
					title="Join with a code"
					question="Type the code that your friend sent, or your own return code."
					verb="join"
					tidy={codeIn}
					problem={scene.problem}
					onSend={code => void visit.join(code)}
					onBack={visit.leave}
				/>
			);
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
	const isUnsaved = useWatched(props.visit.isUnsaved);
	// A new scene closes whatever was open.
	return (
		<StandingWarning value={isUnsaved ? 'Not saved yet.' : undefined}>
			<Stack key={scene.kind === 'friend' ? scene.id : scene.kind}>
				<Bottom {...props} scene={scene} />
			</Stack>
		</StandingWarning>
	);
}

export function showSignIn(screen: FullScreen, options: MountOptions & {signIn: SignIn}): Mounted {
	return mount(
		screen,
		<Stack>
			<SignInScreen signIn={options.signIn} />
		</Stack>,
		options,
	);
}

export function showGuest(screen: FullScreen, options: Props & MountOptions): Mounted {
	return mount(screen, <GuestApp visit={options.visit} computer={options.computer} />, options);
}
