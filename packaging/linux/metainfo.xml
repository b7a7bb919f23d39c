<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$IDENTIFIER</id>
  <name>$TITLE</name>
  <summary>$SUMMARY</summary>
  <summary xml:lang="es">Conquián y Konkan contra la computadora, sin conexión</summary>
  <summary xml:lang="ar">كونكيان وكونكان ضد الحاسوب، دون اتصال</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>$AUTHORS</developer_name>
  <description>
    <p>
      Play Conquian, the first rummy, in its classic and Mexican forms, and Konkan, its Middle
      Eastern cousin. There are eight opponents, a coach, lessons and puzzles.
    </p>
    <p>Use Spanish or French cards, or a deck of your own, in English, Spanish or Arabic.</p>
  </description>
  <launchable type="desktop-id">$NAME.desktop</launchable>
  <provides>
    <binary>$COMMAND</binary>
    <mediatype>$RECORD_TYPE</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$VERSION" date="$DATE">
      <description>$NEWS</description>
    </release>
  </releases>
</component>
