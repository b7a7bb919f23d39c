from downloads import bundle, windows

bundle.one_folder(programs=windows.programs())
