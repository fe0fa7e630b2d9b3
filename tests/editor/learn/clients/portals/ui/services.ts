export class FadeService {
  private owners = new Set<string>();
  async acquire(owner: string) { // owners: portal=teleport
    if (this.loader.isVisible()) {
      Log.Info(ELogModule.UI, ELogAuthor.ABC, 'fade refused, load screen visible', ['owner', owner]); // is: black_skipped
      return;
    }
    this.owners.add(owner);
    Log.Info(ELogModule.UI, ELogAuthor.ABC, 'fade acquired', ['owner', owner]); // is: black_opened
  }
  release(owner: string) {
    this.owners.delete(owner);
    Log.Info(ELogModule.UI, ELogAuthor.ABC, 'fade released', ['owner', owner]); // is: black_closed
  }
}
export class LoadScreenService {
  async open() { Log.Info(ELogModule.UI, ELogAuthor.ABC, 'load screen open'); } // is: loading_opened
  async close() { Log.Info(ELogModule.UI, ELogAuthor.ABC, 'load screen closed'); } // is: loading_closed
}
export class MusicFader { start() { Log.Info(ELogModule.Audio, ELogAuthor.ABC, 'fade started'); } }
export class PortalVfx { open() { Log.Info(ELogModule.World, ELogAuthor.ABC, 'portal opened'); } done() { Log.Info(ELogModule.World, ELogAuthor.ABC, 'portal completed'); } }
