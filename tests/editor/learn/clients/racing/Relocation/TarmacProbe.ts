import { Log, ELogModule, ELogAuthor } from 'Core/Log';
import { Physics, PlayerCar, Streaming, sleep } from 'Core/Game';

export async function dropCarAt(spot: Vec3): Promise<void> {
    Log.Info(ELogModule.World, ELogAuthor.DEV, 'Streaming road cells around the drop point', ['spot', spot]);
    const cells = await Streaming.loadAround(spot);
    Log.Info(ELogModule.World, ELogAuthor.DEV, 'Road cells resident', ['cells', cells]);
    let sweeps = 1;
    while (!Physics.traceGrid(spot, 3, 132)) {
        if (++sweeps % 2000 === 0) {
            Log.Error(ELogModule.World, ELogAuthor.DEV, 'Still no tarmac under the drop point', ['seconds', sweeps / 20]); // is: stall_alarm
        }
        await sleep(50);
    }
    Log.Info(ELogModule.World, ELogAuthor.DEV, 'Tarmac found under all wheels', ['sweeps', sweeps]); // is: ground_confirmed
    PlayerCar.place(spot);
    Log.Debug(ELogModule.Vehicle, ELogAuthor.DEV, 'Chassis transform written', ['spot', spot]);
}
