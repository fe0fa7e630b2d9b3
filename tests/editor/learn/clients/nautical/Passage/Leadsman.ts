import { ELogAuthor, ELogModule, Log, Physics, Wait } from '@core';

/** Nine traces under the berth; nobody steps off until all nine hit. */
export class Leadsman {
    public static async Sound(berth: UE.Vector): Promise<void> {
        let casts = 1;
        while (!Physics.TraceGrid(berth, 132, 200)) {
            if (++casts % 2000 === 0) {
                Log.Error(ELogModule.Passage, ELogAuthor.DEV, `Still no bottom after ${casts / 20}s, passage is becalmed`); // is: stall_alarm
            }
            await Wait(50);
        }
        Log.Info(ELogModule.Passage, ELogAuthor.DEV, 'Solid footing under the berth', ['casts', casts]); // is: ground_confirmed
    }
}
