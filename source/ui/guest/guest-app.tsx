import type {ReactElement} from 'react';
import type {Computer} from '../../play/computer.js';
import {MatchApp} from '../match-app.js';
import {useWatched} from '../runtime/view.js';
import {CodeEntry} from './code-entry.js';
import {FriendMatch} from './friend-match.js';
import {Invitation} from './invitation.js';
import {Lobby} from './lobby.js';
import type {Visit} from './scene.js';

export type GuestAppProps = {
	readonly visit: Visit;
	readonly computer: Computer;
	readonly allowPaste: (isAllowed: boolean) => void;
	readonly onQuit: () => void;
};

export function GuestApp({visit, computer, allowPaste, onQuit}: GuestAppProps): ReactElement {
	const scene = useWatched(visit);
	switch (scene.kind) {
		case 'lobby':
			return <Lobby {...{scene, visit, onQuit}} />;
		case 'code':
			return <CodeEntry {...{scene, visit, allowPaste, onQuit}} />;
		case 'invitation':
			return <Invitation {...{scene, visit, onQuit}} />;
		case 'computer':
			return <MatchApp table={scene.table} onLeave={visit.leave} {...{computer, onQuit}} />;
		case 'friend':
			return <FriendMatch {...{scene, visit, computer, onQuit}} />;
	}
}
