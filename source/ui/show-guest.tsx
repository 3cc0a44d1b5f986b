import {type ReactElement, useLayoutEffect, useState} from 'react';
import type {Scene, SignIn, Visit} from '../protocol/visit.js';
import {createStore} from '../state/store.js';
import type {FullScreen} from '../terminal/full-screen.js';
import {StandingWarning} from './kit/status-bar.js';
import {type Mounted, type MountOptions, mount} from './runtime/mount.js';
import {useWatched} from './runtime/view.js';
import {FriendGame} from './screens/friend-game/friend-game.js';
import {LobbyScreen} from './screens/lobby/lobby-screen.js';
import {OwnGame} from './screens/own-game/own-game.js';
import {screens} from './screens/screens.js';
import {SignInScreen} from './screens/sign-in/sign-in-screen.js';
import {codeIn, TypedAnswerScreen} from './screens/typed-answer/typed-answer-screen.js';
import {WaitingScreen} from './screens/waiting/waiting-screen.js';
import {WatchScreen} from './screens/watch/watch-screen.js';
import {type ScreenServices, ServicesContext} from './shell/services.js';
import {Stack} from './shell/stack.js';
import {createInbox} from './shell/use-news.js';

type Props = {readonly visit: Visit; readonly services: Omit<ScreenServices, 'inbox'>};

export type GuestScreens = {
	readonly showGuest: typeof showGuest;
	readonly showSignIn: typeof showSignIn;
};

/** The server decides the screen at the bottom of the stack. */
function Bottom({visit, scene}: {readonly visit: Visit; readonly scene: Scene}): ReactElement {
	switch (scene.kind) {
		case 'lobby':
			return <LobbyScreen {...{visit, scene}} />;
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
			return <OwnGame onLeave={visit.leave} />;
		case 'friend':
			return <FriendGame {...{visit, scene}} />;
		case 'watch':
			return <WatchScreen {...{visit, scene}} />;
	}
}

function GuestApp({visit, services}: Props): ReactElement {
	const scene = useWatched(visit);
	const isUnsaved = useWatched(visit.isUnsaved);
	const news = scene.kind === 'computer' ? scene.news : undefined;
	const [warnings] = useState(() => createStore<readonly string[]>([]));
	const [all] = useState(() => ({...services, inbox: createInbox(undefined, warnings)}));
	// Only the latest news is worth reading.
	useLayoutEffect(() => {
		warnings.setState(news ? [news.text] : []);
		all.inbox.unread.setState({greeting: undefined, from: 0});
	}, [news, warnings, all]);

	// A new scene closes whatever was open.
	return (
		<ServicesContext value={all}>
			<StandingWarning value={isUnsaved ? 'Not saved yet.' : undefined}>
				<Stack key={scene.kind === 'friend' ? scene.id : scene.kind} screens={screens}>
					<Bottom {...{visit, scene}} />
				</Stack>
			</StandingWarning>
		</ServicesContext>
	);
}

export function showSignIn(screen: FullScreen, options: MountOptions & {signIn: SignIn}): Mounted {
	return mount(
		screen,
		<Stack screens={screens}>
			<SignInScreen signIn={options.signIn} />
		</Stack>,
		options,
	);
}

export function showGuest(screen: FullScreen, options: Props & MountOptions): Mounted {
	return mount(screen, <GuestApp visit={options.visit} services={options.services} />, options);
}
