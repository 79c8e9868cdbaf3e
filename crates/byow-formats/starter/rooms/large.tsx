<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="large" tilewidth="48" tileheight="32" tilecount="5" columns="5" backgroundcolor="#39364d">
 <image source="large.png" width="240" height="32"/>
 <tile id="0" type="table"/>
 <tile id="1" type="desk"/>
 <tile id="2" type="bookcase"/>
 <tile id="3" type="altar"/>
 <tile id="4" type="throne"/>
</tileset>
