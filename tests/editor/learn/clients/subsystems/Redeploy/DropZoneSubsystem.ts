import { Log, ELogModule, ELogAuthor } from 'Core/Log';
import { UWorldSubsystem, GetPC, Sleep } from 'Engine/Shim';

export class UDropZoneSubsystem extends UWorldSubsystem {
    async PlacePawn(Loc: FVector): Promise<boolean>
    {
        Log.Info(ELogModule.Streaming, ELogAuthor.KV, 'DZ: WP wait');
        await this.World.StreamAround(Loc);
        Log.Info(ELogModule.Streaming, ELogAuthor.KV, 'DZ: WP loaded');
        let N = 1;
        while (!this.World.LineTraceGrid(Loc, 132))
        {
            if (++N % 2000 === 0)
            {
                Log.Error(ELogModule.Streaming, ELogAuthor.KV, `DZ: stuck ${N / 20}s`); // is: stall_alarm
            }
            await Sleep(50);
        }
        Log.Info(ELogModule.Streaming, ELogAuthor.KV, 'DZ: floor 9/9', ['n', N]); // is: ground_confirmed
        const Pawn = GetPC().Pawn;
        if (!Pawn)
        {
            Log.Error(ELogModule.Streaming, ELogAuthor.KV, 'DZ: ensure(Pawn) failed');
            return false;
        }
        Pawn.K2_TeleportTo(Loc);
        Log.Debug(ELogModule.Streaming, ELogAuthor.KV, 'DZ: pawn set', ['loc', Loc]);
        return true;
    }
}
