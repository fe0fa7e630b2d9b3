import { Log, ELogModule, ELogAuthor } from '@studio/logging';
import { Backend, Clock, Pawn } from '@studio/platform';
import { ArrivalHandshake } from './ArrivalHandshake';
import { CoverPlanner } from './CoverPlanner';
import { DestinationPreparer } from './DestinationPreparer';
import { RelocationOrder } from './RelocationOrder';

export class RelocationService {
    private active: RelocationOrder | null = null;

    public constructor(
        private readonly covers: CoverPlanner,
        private readonly preparer: DestinationPreparer,
        private readonly handshake: ArrivalHandshake,
    ) {}

    public async askForWaypoint(destinationName: string): Promise<void> {
        Log.Info(ELogModule.Relocation, ELogAuthor.DEV, `Asking the server for permission to warp to ${destinationName}.`); // is: teleport_requested
        const verdict = await Backend.call('Warp', { destinationName });
        Log.Info(ELogModule.Relocation, ELogAuthor.DEV, `The server replied to our warp request with code ${verdict.code}.`); // is: teleport_answered
    }

    public async execute(order: RelocationOrder): Promise<void> {
        if (this.active) {
            Log.Warn(ELogModule.Relocation, ELogAuthor.DEV, `Warp ${order.id} cannot begin because warp ${this.active.id} has not finished.`);
            return;
        }
        this.active = order;
        const watch = Clock.stopwatch();
        Log.Info( // is: teleport_started
            ELogModule.Relocation,
            ELogAuthor.DEV,
            `Warp ${order.id} is now under way, taking the player to ${order.destinationName}.`,
            ['cause', order.cause],
        );
        Pawn.suspendControls();
        Log.Debug(ELogModule.Relocation, ELogAuthor.DEV, 'The player can no longer move.');
        try {
            await this.covers.conceal(order);
            await this.preparer.prepare(order);
            await this.handshake.announce(order.revision);
            await this.covers.reveal();
            Pawn.resumeControls();
            Log.Debug(ELogModule.Relocation, ELogAuthor.DEV, 'Control has been handed back to the player.');
            Log.Info(ELogModule.Relocation, ELogAuthor.DEV, `Warp ${order.id} wrapped up after ${watch.elapsed} ms.`); // is: teleport_finished
        } catch (problem) {
            await this.covers.reveal();
            Pawn.resumeControls();
            Log.Error(ELogModule.Relocation, ELogAuthor.DEV, `Warp ${order.id} had to be abandoned: ${problem}`);
        } finally {
            this.active = null;
        }
    }
}
