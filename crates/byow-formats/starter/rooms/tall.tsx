<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tall" tilewidth="16" tileheight="32" tilecount="6" columns="6" backgroundcolor="#39364d">
 <image source="tall.png" width="96" height="32"/>
 <tile id="0" type="column"/>
 <tile id="1" type="broken-column"/>
 <tile id="2" type="statue"/>
 <tile id="3" type="coffin"/>
 <tile id="4" type="open-coffin"/>
 <tile id="5" type="rack"/>
</tileset>
