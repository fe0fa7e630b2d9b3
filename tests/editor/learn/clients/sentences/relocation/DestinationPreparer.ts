import { Log, ELogModule, ELogAuthor } from '@studio/logging';
import { Clock, Pawn, Terrain } from '@studio/platform';
import { RelocationOrder } from './RelocationOrder';

export class DestinationPreparer {
    public async prepare(order: RelocationOrder): Promise<void> {
        Pawn.setLocation(order.destination);
        Log.Debug(ELogModule.World, ELogAuthor.DEV, `The pawn has been placed at ${order.destinationName}.`);
        Log.Info(ELogModule.World, ELogAuthor.DEV, `We are waiting for the cells around ${order.destinationName} to stream in.`);
        const cells = await Terrain.streamAround(order.destination);
        Log.Info(ELogModule.World, ELogAuthor.DEV, `All ${cells} cells have finished loading.`);
        let tries = 1;
        while (!Terrain.isSolidBelow(order.destination)) {
            if (tries % 2000 === 0) {
                Log.Error(ELogModule.World, ELogAuthor.DEV, `There is still nothing to stand on after ${tries / 20} seconds.`); // is: stall_alarm
            }
            tries += 1;
            await Clock.sleep(50);
        }
        Log.Info(ELogModule.World, ELogAuthor.DEV, `Solid footing was found on probe number ${tries}.`); // is: ground_confirmed
    }
}
