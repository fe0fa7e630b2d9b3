import { Director, Traveller, injectable } from '@studio/runtime';
import { worldLog } from '../diagnostics/Channel';
import { WorldText } from '../diagnostics/Messages';
import { Shutter } from '../screen/Shutter';

@injectable()
export class Interruptions {
    public constructor(private readonly shutter: Shutter, private readonly traveller: Traveller, private readonly director: Director) {}

    public async rescue(depth: number): Promise<void> {
        worldLog.caution(WorldText.OutOfBounds, { depth }); // is: reborn_below_min_z
        const anchor = this.traveller.anchor;
        if (anchor.IsZero()) {
            worldLog.fault(WorldText.NoAnchor); // is: reborn_zero_point
            return;
        }
        worldLog.note(WorldText.RescueBegin, { anchor }); // is: reborn_started
        const cover = this.shutter.coverFor('rescue');
        await cover.raise();
        this.traveller.moveTo(anchor);
        await cover.lower();
        worldLog.note(WorldText.RescueEnd); // is: reborn_finished
    }

    public async interlude(id: string): Promise<void> {
        worldLog.note(WorldText.InterludeBegin, { id });
        const cover = this.shutter.coverFor('interlude');
        await cover.raise();
        await this.director.narrate(id);
        await cover.lower();
        worldLog.note(WorldText.InterludeEnd, { id });
    }
}
