import { Log, ELogModule, ELogAuthor, Operative, Sector, Clock } from 'Orion/Core';
import { Eclipse } from '../Visor/Eclipse';
import { SlipDrive } from '../Slipgate/SlipDrive';

export class RecloneBay {
    private printing = false;

    constructor(private readonly eclipse: Eclipse, private readonly drive: SlipDrive) {}

    public async tick(): Promise<void> {
        const z = Operative.position.Z;
        if (this.printing || this.drive.inTransit || z >= Sector.voidFloor) return;
        Log.Warn(ELogModule.Operative, ELogAuthor.DEV, 'Operative dropped through the void floor', ['z', z]); // is: reborn_below_min_z
        const anchor = Operative.lastAnchor;
        if (anchor.IsZero()) {
            Log.Error(ELogModule.Operative, ELogAuthor.DEV, 'Reclone anchor is a zero vector'); // is: reborn_zero_point
            return;
        }
        this.printing = true;
        Log.Info(ELogModule.Operative, ELogAuthor.DEV, 'Reclone sequence engaged', ['pos', anchor]); // is: reborn_started
        await this.eclipse.claim('Reclone');
        Operative.relocate(anchor);
        await Clock.wait(800);
        this.eclipse.yieldClaim('Reclone');
        this.printing = false;
        Log.Info(ELogModule.Operative, ELogAuthor.DEV, 'Reclone sequence resolved'); // is: reborn_finished
    }
}
