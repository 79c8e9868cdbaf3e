<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="288" columns="16" backgroundcolor="#39364d">
 <image source="tiles.png" width="256" height="288"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="wall"/>
 <tile id="8" type="wall"/>
 <tile id="9" type="wall"/>
 <tile id="10" type="wall"/>
 <tile id="11" type="wall"/>
 <tile id="12" type="wall"/>
 <tile id="13" type="wall"/>
 <tile id="14" type="wall"/>
 <tile id="15" type="wall"/>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="64" type="wall"/>
 <tile id="65" type="floor"/>
 <tile id="66" type="floor" probability="0.1"/>
 <tile id="67" type="floor" probability="0.08"/>
 <tile id="68" type="floor" probability="0.25"/>
 <tile id="69" type="floor" probability="0.05"/>
 <tile id="70" type="floor" probability="0.03"/>
 <tile id="71" type="floor" probability="0.08"/>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="140"/>
   <frame tileid="224" duration="140"/>
   <frame tileid="225" duration="140"/>
   <frame tileid="226" duration="140"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="140"/>
   <frame tileid="227" duration="140"/>
   <frame tileid="228" duration="140"/>
   <frame tileid="229" duration="140"/>
  </animation>
 </tile>
 <tile id="96" type="pit">
  <animation>
   <frame tileid="96" duration="280"/>
   <frame tileid="230" duration="280"/>
   <frame tileid="231" duration="280"/>
   <frame tileid="232" duration="280"/>
  </animation>
 </tile>
 <tile id="97" type="pit">
  <animation>
   <frame tileid="97" duration="280"/>
   <frame tileid="233" duration="280"/>
   <frame tileid="234" duration="280"/>
   <frame tileid="235" duration="280"/>
  </animation>
 </tile>
 <tile id="98" type="pit">
  <animation>
   <frame tileid="98" duration="280"/>
   <frame tileid="236" duration="280"/>
   <frame tileid="237" duration="280"/>
   <frame tileid="238" duration="280"/>
  </animation>
 </tile>
 <tile id="99" type="pit">
  <animation>
   <frame tileid="99" duration="280"/>
   <frame tileid="239" duration="280"/>
   <frame tileid="240" duration="280"/>
   <frame tileid="241" duration="280"/>
  </animation>
 </tile>
 <tile id="100" type="pit">
  <animation>
   <frame tileid="100" duration="280"/>
   <frame tileid="242" duration="280"/>
   <frame tileid="243" duration="280"/>
   <frame tileid="244" duration="280"/>
  </animation>
 </tile>
 <tile id="112" type="pit">
  <animation>
   <frame tileid="112" duration="280"/>
   <frame tileid="245" duration="280"/>
   <frame tileid="246" duration="280"/>
   <frame tileid="247" duration="280"/>
  </animation>
 </tile>
 <tile id="113" type="pit">
  <animation>
   <frame tileid="113" duration="280"/>
   <frame tileid="248" duration="280"/>
   <frame tileid="249" duration="280"/>
   <frame tileid="250" duration="280"/>
  </animation>
 </tile>
 <tile id="114" type="pit">
  <animation>
   <frame tileid="114" duration="280"/>
   <frame tileid="251" duration="280"/>
   <frame tileid="252" duration="280"/>
   <frame tileid="253" duration="280"/>
  </animation>
 </tile>
 <tile id="115" type="pit">
  <animation>
   <frame tileid="115" duration="280"/>
   <frame tileid="254" duration="280"/>
   <frame tileid="255" duration="280"/>
   <frame tileid="256" duration="280"/>
  </animation>
 </tile>
 <tile id="116" type="pit">
  <animation>
   <frame tileid="116" duration="280"/>
   <frame tileid="257" duration="280"/>
   <frame tileid="258" duration="280"/>
   <frame tileid="259" duration="280"/>
  </animation>
 </tile>
 <tile id="128" type="pit">
  <animation>
   <frame tileid="128" duration="280"/>
   <frame tileid="260" duration="280"/>
   <frame tileid="261" duration="280"/>
   <frame tileid="262" duration="280"/>
  </animation>
 </tile>
 <tile id="129" type="pit">
  <animation>
   <frame tileid="129" duration="280"/>
   <frame tileid="263" duration="280"/>
   <frame tileid="264" duration="280"/>
   <frame tileid="265" duration="280"/>
  </animation>
 </tile>
 <tile id="130" type="pit">
  <animation>
   <frame tileid="130" duration="280"/>
   <frame tileid="266" duration="280"/>
   <frame tileid="267" duration="280"/>
   <frame tileid="268" duration="280"/>
  </animation>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="151" duration="140"/>
   <frame tileid="269" duration="140"/>
   <frame tileid="270" duration="140"/>
   <frame tileid="271" duration="140"/>
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="140"/>
   <frame tileid="272" duration="140"/>
   <frame tileid="273" duration="140"/>
   <frame tileid="274" duration="140"/>
  </animation>
 </tile>
 <tile id="187" type="avatar"/>
 <tile id="188" type="skeleton"/>
 <tile id="189" type="slime">
  <animation>
   <frame tileid="189" duration="280"/>
   <frame tileid="275" duration="280"/>
  </animation>
 </tile>
 <tile id="190" type="bat">
  <animation>
   <frame tileid="190" duration="280"/>
   <frame tileid="276" duration="280"/>
  </animation>
 </tile>
 <tile id="191" type="cultist"/>
 <tile id="197" type="lock"/>
 <tile id="198" type="lock-key"/>
 <tile id="199" type="door">
  <animation>
   <frame tileid="199" duration="140"/>
   <frame tileid="277" duration="140"/>
   <frame tileid="278" duration="140"/>
   <frame tileid="279" duration="140"/>
  </animation>
 </tile>
 <tile id="200" type="stairs-down"/>
 <tile id="201" type="stairs-up"/>
 <tile id="202" type="gold"/>
 <tile id="203" type="one-way-up"/>
 <tile id="204" type="one-way-right"/>
 <tile id="205" type="one-way-down"/>
 <tile id="206" type="one-way-left"/>
 <tile id="207" type="barrel"/>
 <tile id="208" type="crate"/>
 <tile id="212" type="chest"/>
 <tile id="213" type="urn"/>
 <tile id="214" type="stool"/>
 <tile id="215" type="brazier">
  <animation>
   <frame tileid="215" duration="140"/>
   <frame tileid="280" duration="140"/>
   <frame tileid="281" duration="140"/>
   <frame tileid="282" duration="140"/>
  </animation>
 </tile>
 <tile id="216" type="lever"/>
 <tile id="217" type="spikes">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="wall tops" type="mixed" tile="-1">
   <wangcolor name="wall tops" color="#7480a0" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="3" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="4" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="14" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="15" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="17" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="18" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="19" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="20" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="31" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="33" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="36" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="38" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="39" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="43" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="44" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="45" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="46" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="47" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="48" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="49" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="50" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="51" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="52" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="53" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="54" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="55" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="56" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="57" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="58" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="59" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="60" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="61" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="62" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="63" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
