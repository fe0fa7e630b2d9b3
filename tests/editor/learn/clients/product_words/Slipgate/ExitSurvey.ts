import { Log, ELogModule, ELogAuthor, Operative, Sector, Clock } from 'Orion/Core';
import { SlipTuning } from './SlipTypes';

export class ExitSurvey {
    public paging = false;

    public async deliver(exit: UE.Vector): Promise<void> {
        const watchdog = Clock.every(SlipTuning.watchdogMs, () =>
            Log.Error(ELogModule.Slip, ELogAuthor.DEV, 'Operative is still stranded mid-slip', ['paging', this.paging])); // is: stall_alarm
        Operative.relocate(exit);
        Log.Info(ELogModule.Slip, ELogAuthor.DEV, 'Operative transform set to exit point', ['pos', exit]);
        this.paging = true;
        Log.Info(ELogModule.Sector, ELogAuthor.DEV, 'Paging in exit sector');
        const cells = await Sector.pageIn(exit);
        this.paging = false;
        Log.Info(ELogModule.Sector, ELogAuthor.DEV, 'Exit sector resident', ['cells', cells]);
        while (Sector.sweepDeck(exit, 132, 200) < 9) {
            await Clock.wait(50);
        }
        watchdog.cancel();
        Log.Info(ELogModule.Slip, ELogAuthor.DEV, 'Deck is solid under all nine probes'); // is: ground_confirmed
    }
}
