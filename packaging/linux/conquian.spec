from downloads import appimage, bundle, linux

appimage.compile_runtime()
bundle.one_folder(linux.trim, linux.more_notices)
