from downloads import bundle, icons, macos, project

# PyInstaller signs ad hoc when there is no identity.
options = {"console": False, "codesign_identity": macos.IDENTITY}
folder = bundle.one_folder(programs={project.COMMAND: options})
binaries = [source for _, source, kind in folder.toc if kind in ("BINARY", "EXTENSION")]
BUNDLE(
    folder,
    name=macos.APP.name,
    icon=str(icons.ICNS),
    bundle_identifier=macos.IDENTIFIER,
    version=project.VERSION,
    info_plist=macos.info_plist(binaries),
)
