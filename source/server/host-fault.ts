/** Keeps a server from starting. Its message is a whole one, with the cause and the cure. */
export class HostFault extends Error {}
