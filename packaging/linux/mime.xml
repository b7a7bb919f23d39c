<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$RECORD_TYPE">
    <comment>Game record</comment>
    <comment xml:lang="es">Archivo de partida</comment>
    <comment xml:lang="ar">ملف لعبة</comment>
    <sub-class-of type="application/json"/>
    <icon name="$NAME"/>
    <glob pattern="*$RECORD_SUFFIX"/>
  </mime-type>
</mime-info>
