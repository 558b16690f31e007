<algo name="flowcoll-reducescatter-dgx-h100" proto="Simple" nchannels="8" nchunksperloop="64" ngpus="8" coll="reducescatter" inplace="1" outofplace="1" minBytes="262144" maxBytes="4194304">
 <gpu id="0" i_chunks="64" o_chunks="8" s_chunks="0">
  <tb id="0" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="1" send="1" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="2" send="1" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="1" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="1" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="5" send="1" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="6" send="1" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="7" send="1" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="8" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="2" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="2" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="2" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="2" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="2" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="2" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="2" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="3" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="3" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="3" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="3" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="3" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="3" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="3" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="4" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="4" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="4" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="4" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="4" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="4" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="4" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="5" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="5" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="5" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="5" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="5" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="5" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="5" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="6" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="6" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="6" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="6" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="6" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="6" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="6" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="7" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="7" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="7" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="7" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="7" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="7" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="7" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="-1" recv="1" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="64" deps="0" hasdep="1"/>
  </tb>
  <tb id="57" send="-1" recv="1" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="65" deps="0" hasdep="1"/>
  </tb>
  <tb id="58" send="-1" recv="1" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="66" deps="0" hasdep="1"/>
  </tb>
  <tb id="59" send="-1" recv="1" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="67" deps="0" hasdep="1"/>
  </tb>
  <tb id="60" send="-1" recv="1" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="68" deps="0" hasdep="1"/>
  </tb>
  <tb id="61" send="-1" recv="1" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="69" deps="0" hasdep="1"/>
  </tb>
  <tb id="62" send="-1" recv="1" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="70" deps="0" hasdep="1"/>
  </tb>
  <tb id="63" send="-1" recv="1" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="71" deps="0" hasdep="1"/>
  </tb>
  <tb id="64" send="-1" recv="2" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="96" deps="0" hasdep="1"/>
  </tb>
  <tb id="65" send="-1" recv="2" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="97" deps="0" hasdep="1"/>
  </tb>
  <tb id="66" send="-1" recv="2" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="98" deps="0" hasdep="1"/>
  </tb>
  <tb id="67" send="-1" recv="2" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="99" deps="0" hasdep="1"/>
  </tb>
  <tb id="68" send="-1" recv="2" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="100" deps="0" hasdep="1"/>
  </tb>
  <tb id="69" send="-1" recv="2" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="101" deps="0" hasdep="1"/>
  </tb>
  <tb id="70" send="-1" recv="2" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="102" deps="0" hasdep="1"/>
  </tb>
  <tb id="71" send="-1" recv="2" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="103" deps="0" hasdep="1"/>
  </tb>
  <tb id="72" send="-1" recv="3" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="80" deps="0" hasdep="1"/>
  </tb>
  <tb id="73" send="-1" recv="3" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="81" deps="0" hasdep="1"/>
  </tb>
  <tb id="74" send="-1" recv="3" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="82" deps="0" hasdep="1"/>
  </tb>
  <tb id="75" send="-1" recv="3" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="83" deps="0" hasdep="1"/>
  </tb>
  <tb id="76" send="-1" recv="3" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="84" deps="0" hasdep="1"/>
  </tb>
  <tb id="77" send="-1" recv="3" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="85" deps="0" hasdep="1"/>
  </tb>
  <tb id="78" send="-1" recv="3" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="86" deps="0" hasdep="1"/>
  </tb>
  <tb id="79" send="-1" recv="3" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="87" deps="0" hasdep="1"/>
  </tb>
  <tb id="80" send="-1" recv="4" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="56" deps="0" hasdep="1"/>
  </tb>
  <tb id="81" send="-1" recv="4" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="57" deps="0" hasdep="1"/>
  </tb>
  <tb id="82" send="-1" recv="4" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="58" deps="0" hasdep="1"/>
  </tb>
  <tb id="83" send="-1" recv="4" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="59" deps="0" hasdep="1"/>
  </tb>
  <tb id="84" send="-1" recv="4" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="60" deps="0" hasdep="1"/>
  </tb>
  <tb id="85" send="-1" recv="4" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="61" deps="0" hasdep="1"/>
  </tb>
  <tb id="86" send="-1" recv="4" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="62" deps="0" hasdep="1"/>
  </tb>
  <tb id="87" send="-1" recv="4" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="63" deps="0" hasdep="1"/>
  </tb>
  <tb id="88" send="-1" recv="5" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="104" deps="0" hasdep="0"/>
  </tb>
  <tb id="89" send="-1" recv="5" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="105" deps="0" hasdep="0"/>
  </tb>
  <tb id="90" send="-1" recv="5" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="106" deps="0" hasdep="0"/>
  </tb>
  <tb id="91" send="-1" recv="5" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="107" deps="0" hasdep="0"/>
  </tb>
  <tb id="92" send="-1" recv="5" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="108" deps="0" hasdep="0"/>
  </tb>
  <tb id="93" send="-1" recv="5" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="109" deps="0" hasdep="0"/>
  </tb>
  <tb id="94" send="-1" recv="5" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="110" deps="0" hasdep="0"/>
  </tb>
  <tb id="95" send="-1" recv="5" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="111" deps="0" hasdep="0"/>
  </tb>
  <tb id="96" send="-1" recv="6" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="97" send="-1" recv="6" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="98" send="-1" recv="6" chan="2">
   <step s="0" type="rrc" srcbuf="i" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="99" send="-1" recv="6" chan="3">
   <step s="0" type="rrc" srcbuf="i" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="100" send="-1" recv="6" chan="4">
   <step s="0" type="rrc" srcbuf="i" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="101" send="-1" recv="6" chan="5">
   <step s="0" type="rrc" srcbuf="i" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="102" send="-1" recv="6" chan="6">
   <step s="0" type="rrc" srcbuf="i" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="103" send="-1" recv="6" chan="7">
   <step s="0" type="rrc" srcbuf="i" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="104" send="-1" recv="7" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="72" deps="0" hasdep="1"/>
  </tb>
  <tb id="105" send="-1" recv="7" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="73" deps="0" hasdep="1"/>
  </tb>
  <tb id="106" send="-1" recv="7" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="74" deps="0" hasdep="1"/>
  </tb>
  <tb id="107" send="-1" recv="7" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="75" deps="0" hasdep="1"/>
  </tb>
  <tb id="108" send="-1" recv="7" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="76" deps="0" hasdep="1"/>
  </tb>
  <tb id="109" send="-1" recv="7" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="77" deps="0" hasdep="1"/>
  </tb>
  <tb id="110" send="-1" recv="7" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="78" deps="0" hasdep="1"/>
  </tb>
  <tb id="111" send="-1" recv="7" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="79" deps="0" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="1" i_chunks="64" o_chunks="8" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="80" deps="0" hasdep="1"/>
  </tb>
  <tb id="1" send="-1" recv="0" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="81" deps="0" hasdep="1"/>
  </tb>
  <tb id="2" send="-1" recv="0" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="82" deps="0" hasdep="1"/>
  </tb>
  <tb id="3" send="-1" recv="0" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="83" deps="0" hasdep="1"/>
  </tb>
  <tb id="4" send="-1" recv="0" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="84" deps="0" hasdep="1"/>
  </tb>
  <tb id="5" send="-1" recv="0" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="85" deps="0" hasdep="1"/>
  </tb>
  <tb id="6" send="-1" recv="0" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="86" deps="0" hasdep="1"/>
  </tb>
  <tb id="7" send="-1" recv="0" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="87" deps="0" hasdep="1"/>
  </tb>
  <tb id="8" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="0" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="0" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="0" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="0" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="0" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="0" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="0" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="2" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="2" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="2" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="2" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="2" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="2" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="2" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="3" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="3" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="3" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="3" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="3" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="3" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="3" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="4" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="4" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="4" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="4" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="4" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="4" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="4" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="5" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="5" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="5" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="5" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="5" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="5" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="5" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="6" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="6" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="6" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="6" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="6" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="6" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="6" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="7" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="7" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="59" send="7" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="60" send="7" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="61" send="7" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="62" send="7" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="63" send="7" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="64" send="-1" recv="2" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="72" deps="0" hasdep="1"/>
  </tb>
  <tb id="65" send="-1" recv="2" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="73" deps="0" hasdep="1"/>
  </tb>
  <tb id="66" send="-1" recv="2" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="74" deps="0" hasdep="1"/>
  </tb>
  <tb id="67" send="-1" recv="2" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="75" deps="0" hasdep="1"/>
  </tb>
  <tb id="68" send="-1" recv="2" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="76" deps="0" hasdep="1"/>
  </tb>
  <tb id="69" send="-1" recv="2" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="77" deps="0" hasdep="1"/>
  </tb>
  <tb id="70" send="-1" recv="2" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="78" deps="0" hasdep="1"/>
  </tb>
  <tb id="71" send="-1" recv="2" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="79" deps="0" hasdep="1"/>
  </tb>
  <tb id="72" send="-1" recv="3" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="104" deps="0" hasdep="1"/>
  </tb>
  <tb id="73" send="-1" recv="3" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="105" deps="0" hasdep="1"/>
  </tb>
  <tb id="74" send="-1" recv="3" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="106" deps="0" hasdep="1"/>
  </tb>
  <tb id="75" send="-1" recv="3" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="107" deps="0" hasdep="1"/>
  </tb>
  <tb id="76" send="-1" recv="3" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="108" deps="0" hasdep="1"/>
  </tb>
  <tb id="77" send="-1" recv="3" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="109" deps="0" hasdep="1"/>
  </tb>
  <tb id="78" send="-1" recv="3" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="110" deps="0" hasdep="1"/>
  </tb>
  <tb id="79" send="-1" recv="3" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="111" deps="0" hasdep="1"/>
  </tb>
  <tb id="80" send="-1" recv="4" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="88" deps="0" hasdep="1"/>
  </tb>
  <tb id="81" send="-1" recv="4" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="89" deps="0" hasdep="1"/>
  </tb>
  <tb id="82" send="-1" recv="4" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="90" deps="0" hasdep="1"/>
  </tb>
  <tb id="83" send="-1" recv="4" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="91" deps="0" hasdep="1"/>
  </tb>
  <tb id="84" send="-1" recv="4" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="92" deps="0" hasdep="1"/>
  </tb>
  <tb id="85" send="-1" recv="4" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="93" deps="0" hasdep="1"/>
  </tb>
  <tb id="86" send="-1" recv="4" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="94" deps="0" hasdep="1"/>
  </tb>
  <tb id="87" send="-1" recv="4" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="95" deps="0" hasdep="1"/>
  </tb>
  <tb id="88" send="-1" recv="5" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="64" deps="0" hasdep="1"/>
  </tb>
  <tb id="89" send="-1" recv="5" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="65" deps="0" hasdep="1"/>
  </tb>
  <tb id="90" send="-1" recv="5" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="66" deps="0" hasdep="1"/>
  </tb>
  <tb id="91" send="-1" recv="5" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="67" deps="0" hasdep="1"/>
  </tb>
  <tb id="92" send="-1" recv="5" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="68" deps="0" hasdep="1"/>
  </tb>
  <tb id="93" send="-1" recv="5" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="69" deps="0" hasdep="1"/>
  </tb>
  <tb id="94" send="-1" recv="5" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="70" deps="0" hasdep="1"/>
  </tb>
  <tb id="95" send="-1" recv="5" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="71" deps="0" hasdep="1"/>
  </tb>
  <tb id="96" send="-1" recv="6" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="97" send="-1" recv="6" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="98" send="-1" recv="6" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="99" send="-1" recv="6" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="100" send="-1" recv="6" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="101" send="-1" recv="6" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="102" send="-1" recv="6" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="103" send="-1" recv="6" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="104" send="-1" recv="7" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="8" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="105" send="-1" recv="7" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="9" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="106" send="-1" recv="7" chan="2">
   <step s="0" type="rrc" srcbuf="i" srcoff="10" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="107" send="-1" recv="7" chan="3">
   <step s="0" type="rrc" srcbuf="i" srcoff="11" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="108" send="-1" recv="7" chan="4">
   <step s="0" type="rrc" srcbuf="i" srcoff="12" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="109" send="-1" recv="7" chan="5">
   <step s="0" type="rrc" srcbuf="i" srcoff="13" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="110" send="-1" recv="7" chan="6">
   <step s="0" type="rrc" srcbuf="i" srcoff="14" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="111" send="-1" recv="7" chan="7">
   <step s="0" type="rrc" srcbuf="i" srcoff="15" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="2" i_chunks="64" o_chunks="8" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="16" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="-1" recv="0" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="17" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="-1" recv="0" chan="2">
   <step s="0" type="rrc" srcbuf="i" srcoff="18" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="-1" recv="0" chan="3">
   <step s="0" type="rrc" srcbuf="i" srcoff="19" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="-1" recv="0" chan="4">
   <step s="0" type="rrc" srcbuf="i" srcoff="20" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="-1" recv="0" chan="5">
   <step s="0" type="rrc" srcbuf="i" srcoff="21" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="-1" recv="0" chan="6">
   <step s="0" type="rrc" srcbuf="i" srcoff="22" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="-1" recv="0" chan="7">
   <step s="0" type="rrc" srcbuf="i" srcoff="23" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="-1" recv="1" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="88" deps="0" hasdep="1"/>
  </tb>
  <tb id="9" send="-1" recv="1" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="89" deps="0" hasdep="1"/>
  </tb>
  <tb id="10" send="-1" recv="1" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="90" deps="0" hasdep="1"/>
  </tb>
  <tb id="11" send="-1" recv="1" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="91" deps="0" hasdep="1"/>
  </tb>
  <tb id="12" send="-1" recv="1" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="92" deps="0" hasdep="1"/>
  </tb>
  <tb id="13" send="-1" recv="1" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="93" deps="0" hasdep="1"/>
  </tb>
  <tb id="14" send="-1" recv="1" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="94" deps="0" hasdep="1"/>
  </tb>
  <tb id="15" send="-1" recv="1" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="95" deps="0" hasdep="1"/>
  </tb>
  <tb id="16" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="0" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="0" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="0" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="0" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="0" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="0" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="0" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="1" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="1" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="1" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="1" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="1" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="1" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="1" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="3" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="3" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="3" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="3" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="3" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="3" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="3" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="4" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="4" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="4" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="4" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="4" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="4" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="4" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="5" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="5" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="5" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="5" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="5" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="5" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="5" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="6" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="6" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="59" send="6" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="60" send="6" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="61" send="6" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="62" send="6" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="63" send="6" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="64" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="65" send="7" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="66" send="7" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="67" send="7" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="68" send="7" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="69" send="7" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="70" send="7" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="7" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="-1" recv="3" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="80" deps="0" hasdep="1"/>
  </tb>
  <tb id="73" send="-1" recv="3" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="81" deps="0" hasdep="1"/>
  </tb>
  <tb id="74" send="-1" recv="3" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="82" deps="0" hasdep="1"/>
  </tb>
  <tb id="75" send="-1" recv="3" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="83" deps="0" hasdep="1"/>
  </tb>
  <tb id="76" send="-1" recv="3" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="84" deps="0" hasdep="1"/>
  </tb>
  <tb id="77" send="-1" recv="3" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="85" deps="0" hasdep="1"/>
  </tb>
  <tb id="78" send="-1" recv="3" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="86" deps="0" hasdep="1"/>
  </tb>
  <tb id="79" send="-1" recv="3" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="87" deps="0" hasdep="1"/>
  </tb>
  <tb id="80" send="-1" recv="4" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="1"/>
  </tb>
  <tb id="81" send="-1" recv="4" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="1" deps="0" hasdep="1"/>
  </tb>
  <tb id="82" send="-1" recv="4" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="2" deps="0" hasdep="1"/>
  </tb>
  <tb id="83" send="-1" recv="4" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="3" deps="0" hasdep="1"/>
  </tb>
  <tb id="84" send="-1" recv="4" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="4" deps="0" hasdep="1"/>
  </tb>
  <tb id="85" send="-1" recv="4" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="5" deps="0" hasdep="1"/>
  </tb>
  <tb id="86" send="-1" recv="4" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="6" deps="0" hasdep="1"/>
  </tb>
  <tb id="87" send="-1" recv="4" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="7" deps="0" hasdep="1"/>
  </tb>
  <tb id="88" send="-1" recv="5" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="96" deps="0" hasdep="1"/>
  </tb>
  <tb id="89" send="-1" recv="5" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="97" deps="0" hasdep="1"/>
  </tb>
  <tb id="90" send="-1" recv="5" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="98" deps="0" hasdep="1"/>
  </tb>
  <tb id="91" send="-1" recv="5" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="99" deps="0" hasdep="1"/>
  </tb>
  <tb id="92" send="-1" recv="5" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="100" deps="0" hasdep="1"/>
  </tb>
  <tb id="93" send="-1" recv="5" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="101" deps="0" hasdep="1"/>
  </tb>
  <tb id="94" send="-1" recv="5" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="102" deps="0" hasdep="1"/>
  </tb>
  <tb id="95" send="-1" recv="5" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="103" deps="0" hasdep="1"/>
  </tb>
  <tb id="96" send="-1" recv="6" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="72" deps="0" hasdep="1"/>
  </tb>
  <tb id="97" send="-1" recv="6" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="73" deps="0" hasdep="1"/>
  </tb>
  <tb id="98" send="-1" recv="6" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="74" deps="0" hasdep="1"/>
  </tb>
  <tb id="99" send="-1" recv="6" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="75" deps="0" hasdep="1"/>
  </tb>
  <tb id="100" send="-1" recv="6" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="76" deps="0" hasdep="1"/>
  </tb>
  <tb id="101" send="-1" recv="6" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="77" deps="0" hasdep="1"/>
  </tb>
  <tb id="102" send="-1" recv="6" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="78" deps="0" hasdep="1"/>
  </tb>
  <tb id="103" send="-1" recv="6" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="79" deps="0" hasdep="1"/>
  </tb>
  <tb id="104" send="-1" recv="7" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="105" send="-1" recv="7" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="9" deps="0" hasdep="0"/>
  </tb>
  <tb id="106" send="-1" recv="7" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="10" deps="0" hasdep="0"/>
  </tb>
  <tb id="107" send="-1" recv="7" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="11" deps="0" hasdep="0"/>
  </tb>
  <tb id="108" send="-1" recv="7" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="109" send="-1" recv="7" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="13" deps="0" hasdep="0"/>
  </tb>
  <tb id="110" send="-1" recv="7" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="14" deps="0" hasdep="0"/>
  </tb>
  <tb id="111" send="-1" recv="7" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="15" deps="0" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="3" i_chunks="64" o_chunks="8" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="16" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="0" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="0" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="3" send="-1" recv="0" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="4" send="-1" recv="0" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="-1" recv="0" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="-1" recv="0" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="22" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="-1" recv="0" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="23" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="-1" recv="1" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="24" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="9" send="-1" recv="1" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="25" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="10" send="-1" recv="1" chan="2">
   <step s="0" type="rrc" srcbuf="i" srcoff="26" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="11" send="-1" recv="1" chan="3">
   <step s="0" type="rrc" srcbuf="i" srcoff="27" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="12" send="-1" recv="1" chan="4">
   <step s="0" type="rrc" srcbuf="i" srcoff="28" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="13" send="-1" recv="1" chan="5">
   <step s="0" type="rrc" srcbuf="i" srcoff="29" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="14" send="-1" recv="1" chan="6">
   <step s="0" type="rrc" srcbuf="i" srcoff="30" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="15" send="-1" recv="1" chan="7">
   <step s="0" type="rrc" srcbuf="i" srcoff="31" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="16" send="-1" recv="2" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="96" deps="0" hasdep="1"/>
  </tb>
  <tb id="17" send="-1" recv="2" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="97" deps="0" hasdep="1"/>
  </tb>
  <tb id="18" send="-1" recv="2" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="98" deps="0" hasdep="1"/>
  </tb>
  <tb id="19" send="-1" recv="2" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="99" deps="0" hasdep="1"/>
  </tb>
  <tb id="20" send="-1" recv="2" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="100" deps="0" hasdep="1"/>
  </tb>
  <tb id="21" send="-1" recv="2" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="101" deps="0" hasdep="1"/>
  </tb>
  <tb id="22" send="-1" recv="2" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="102" deps="0" hasdep="1"/>
  </tb>
  <tb id="23" send="-1" recv="2" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="103" deps="0" hasdep="1"/>
  </tb>
  <tb id="24" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="0" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="0" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="0" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="0" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="0" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="0" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="0" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="1" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="1" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="1" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="1" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="1" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="1" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="1" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="2" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="2" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="2" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="2" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="2" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="2" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="2" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="4" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="4" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="4" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="4" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="4" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="4" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="4" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="5" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="5" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="59" send="5" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="60" send="5" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="61" send="5" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="62" send="5" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="63" send="5" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="64" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="65" send="6" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="66" send="6" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="67" send="6" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="68" send="6" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="69" send="6" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="70" send="6" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="6" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="7" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="74" send="7" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="75" send="7" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="76" send="7" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="77" send="7" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="78" send="7" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="79" send="7" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="80" send="-1" recv="4" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="88" deps="0" hasdep="1"/>
  </tb>
  <tb id="81" send="-1" recv="4" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="89" deps="0" hasdep="1"/>
  </tb>
  <tb id="82" send="-1" recv="4" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="90" deps="0" hasdep="1"/>
  </tb>
  <tb id="83" send="-1" recv="4" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="91" deps="0" hasdep="1"/>
  </tb>
  <tb id="84" send="-1" recv="4" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="92" deps="0" hasdep="1"/>
  </tb>
  <tb id="85" send="-1" recv="4" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="93" deps="0" hasdep="1"/>
  </tb>
  <tb id="86" send="-1" recv="4" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="94" deps="0" hasdep="1"/>
  </tb>
  <tb id="87" send="-1" recv="4" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="95" deps="0" hasdep="1"/>
  </tb>
  <tb id="88" send="-1" recv="5" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="8" deps="0" hasdep="1"/>
  </tb>
  <tb id="89" send="-1" recv="5" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="9" deps="0" hasdep="1"/>
  </tb>
  <tb id="90" send="-1" recv="5" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="10" deps="0" hasdep="1"/>
  </tb>
  <tb id="91" send="-1" recv="5" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="11" deps="0" hasdep="1"/>
  </tb>
  <tb id="92" send="-1" recv="5" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="12" deps="0" hasdep="1"/>
  </tb>
  <tb id="93" send="-1" recv="5" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="13" deps="0" hasdep="1"/>
  </tb>
  <tb id="94" send="-1" recv="5" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="14" deps="0" hasdep="1"/>
  </tb>
  <tb id="95" send="-1" recv="5" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="15" deps="0" hasdep="1"/>
  </tb>
  <tb id="96" send="-1" recv="6" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="104" deps="0" hasdep="1"/>
  </tb>
  <tb id="97" send="-1" recv="6" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="105" deps="0" hasdep="1"/>
  </tb>
  <tb id="98" send="-1" recv="6" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="106" deps="0" hasdep="1"/>
  </tb>
  <tb id="99" send="-1" recv="6" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="107" deps="0" hasdep="1"/>
  </tb>
  <tb id="100" send="-1" recv="6" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="108" deps="0" hasdep="1"/>
  </tb>
  <tb id="101" send="-1" recv="6" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="109" deps="0" hasdep="1"/>
  </tb>
  <tb id="102" send="-1" recv="6" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="110" deps="0" hasdep="1"/>
  </tb>
  <tb id="103" send="-1" recv="6" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="111" deps="0" hasdep="1"/>
  </tb>
  <tb id="104" send="-1" recv="7" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="80" deps="0" hasdep="1"/>
  </tb>
  <tb id="105" send="-1" recv="7" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="81" deps="0" hasdep="1"/>
  </tb>
  <tb id="106" send="-1" recv="7" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="82" deps="0" hasdep="1"/>
  </tb>
  <tb id="107" send="-1" recv="7" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="83" deps="0" hasdep="1"/>
  </tb>
  <tb id="108" send="-1" recv="7" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="84" deps="0" hasdep="1"/>
  </tb>
  <tb id="109" send="-1" recv="7" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="85" deps="0" hasdep="1"/>
  </tb>
  <tb id="110" send="-1" recv="7" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="86" deps="0" hasdep="1"/>
  </tb>
  <tb id="111" send="-1" recv="7" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="87" deps="0" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="4" i_chunks="64" o_chunks="8" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="88" deps="0" hasdep="1"/>
  </tb>
  <tb id="1" send="-1" recv="0" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="89" deps="0" hasdep="1"/>
  </tb>
  <tb id="2" send="-1" recv="0" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="90" deps="0" hasdep="1"/>
  </tb>
  <tb id="3" send="-1" recv="0" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="91" deps="0" hasdep="1"/>
  </tb>
  <tb id="4" send="-1" recv="0" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="92" deps="0" hasdep="1"/>
  </tb>
  <tb id="5" send="-1" recv="0" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="93" deps="0" hasdep="1"/>
  </tb>
  <tb id="6" send="-1" recv="0" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="94" deps="0" hasdep="1"/>
  </tb>
  <tb id="7" send="-1" recv="0" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="95" deps="0" hasdep="1"/>
  </tb>
  <tb id="8" send="-1" recv="1" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="24" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="-1" recv="1" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="25" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="-1" recv="1" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="26" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="-1" recv="1" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="27" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="-1" recv="1" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="28" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="-1" recv="1" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="29" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="-1" recv="1" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="30" deps="0" hasdep="0"/>
  </tb>
  <tb id="15" send="-1" recv="1" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="31" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="-1" recv="2" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="32" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="17" send="-1" recv="2" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="33" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="18" send="-1" recv="2" chan="2">
   <step s="0" type="rrc" srcbuf="i" srcoff="34" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="19" send="-1" recv="2" chan="3">
   <step s="0" type="rrc" srcbuf="i" srcoff="35" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="20" send="-1" recv="2" chan="4">
   <step s="0" type="rrc" srcbuf="i" srcoff="36" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="21" send="-1" recv="2" chan="5">
   <step s="0" type="rrc" srcbuf="i" srcoff="37" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="22" send="-1" recv="2" chan="6">
   <step s="0" type="rrc" srcbuf="i" srcoff="38" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="23" send="-1" recv="2" chan="7">
   <step s="0" type="rrc" srcbuf="i" srcoff="39" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="24" send="-1" recv="3" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="104" deps="0" hasdep="1"/>
  </tb>
  <tb id="25" send="-1" recv="3" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="105" deps="0" hasdep="1"/>
  </tb>
  <tb id="26" send="-1" recv="3" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="106" deps="0" hasdep="1"/>
  </tb>
  <tb id="27" send="-1" recv="3" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="107" deps="0" hasdep="1"/>
  </tb>
  <tb id="28" send="-1" recv="3" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="108" deps="0" hasdep="1"/>
  </tb>
  <tb id="29" send="-1" recv="3" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="109" deps="0" hasdep="1"/>
  </tb>
  <tb id="30" send="-1" recv="3" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="110" deps="0" hasdep="1"/>
  </tb>
  <tb id="31" send="-1" recv="3" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="111" deps="0" hasdep="1"/>
  </tb>
  <tb id="32" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="0" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="0" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="0" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="0" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="0" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="0" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="0" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="1" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="1" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="1" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="1" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="1" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="1" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="1" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="2" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="2" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="2" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="2" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="2" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="2" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="2" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="3" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="3" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="59" send="3" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="60" send="3" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="61" send="3" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="62" send="3" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="63" send="3" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="64" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="65" send="5" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="66" send="5" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="67" send="5" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="68" send="5" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="69" send="5" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="70" send="5" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="5" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="6" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="74" send="6" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="75" send="6" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="76" send="6" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="77" send="6" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="78" send="6" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="79" send="6" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="80" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="81" send="7" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="82" send="7" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="83" send="7" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="84" send="7" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="85" send="7" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="86" send="7" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="87" send="7" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="88" send="-1" recv="5" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="96" deps="0" hasdep="1"/>
  </tb>
  <tb id="89" send="-1" recv="5" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="97" deps="0" hasdep="1"/>
  </tb>
  <tb id="90" send="-1" recv="5" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="98" deps="0" hasdep="1"/>
  </tb>
  <tb id="91" send="-1" recv="5" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="99" deps="0" hasdep="1"/>
  </tb>
  <tb id="92" send="-1" recv="5" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="100" deps="0" hasdep="1"/>
  </tb>
  <tb id="93" send="-1" recv="5" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="101" deps="0" hasdep="1"/>
  </tb>
  <tb id="94" send="-1" recv="5" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="102" deps="0" hasdep="1"/>
  </tb>
  <tb id="95" send="-1" recv="5" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="103" deps="0" hasdep="1"/>
  </tb>
  <tb id="96" send="-1" recv="6" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="16" deps="0" hasdep="1"/>
  </tb>
  <tb id="97" send="-1" recv="6" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="17" deps="0" hasdep="1"/>
  </tb>
  <tb id="98" send="-1" recv="6" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="18" deps="0" hasdep="1"/>
  </tb>
  <tb id="99" send="-1" recv="6" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="19" deps="0" hasdep="1"/>
  </tb>
  <tb id="100" send="-1" recv="6" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="20" deps="0" hasdep="1"/>
  </tb>
  <tb id="101" send="-1" recv="6" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="21" deps="0" hasdep="1"/>
  </tb>
  <tb id="102" send="-1" recv="6" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="22" deps="0" hasdep="1"/>
  </tb>
  <tb id="103" send="-1" recv="6" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="23" deps="0" hasdep="1"/>
  </tb>
  <tb id="104" send="-1" recv="7" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="1"/>
  </tb>
  <tb id="105" send="-1" recv="7" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="1" deps="0" hasdep="1"/>
  </tb>
  <tb id="106" send="-1" recv="7" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="2" deps="0" hasdep="1"/>
  </tb>
  <tb id="107" send="-1" recv="7" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="3" deps="0" hasdep="1"/>
  </tb>
  <tb id="108" send="-1" recv="7" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="4" deps="0" hasdep="1"/>
  </tb>
  <tb id="109" send="-1" recv="7" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="5" deps="0" hasdep="1"/>
  </tb>
  <tb id="110" send="-1" recv="7" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="6" deps="0" hasdep="1"/>
  </tb>
  <tb id="111" send="-1" recv="7" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="7" deps="0" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="5" i_chunks="64" o_chunks="8" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="8" deps="0" hasdep="1"/>
  </tb>
  <tb id="1" send="-1" recv="0" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="9" deps="0" hasdep="1"/>
  </tb>
  <tb id="2" send="-1" recv="0" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="10" deps="0" hasdep="1"/>
  </tb>
  <tb id="3" send="-1" recv="0" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="11" deps="0" hasdep="1"/>
  </tb>
  <tb id="4" send="-1" recv="0" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="12" deps="0" hasdep="1"/>
  </tb>
  <tb id="5" send="-1" recv="0" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="13" deps="0" hasdep="1"/>
  </tb>
  <tb id="6" send="-1" recv="0" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="14" deps="0" hasdep="1"/>
  </tb>
  <tb id="7" send="-1" recv="0" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="15" deps="0" hasdep="1"/>
  </tb>
  <tb id="8" send="-1" recv="1" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="96" deps="0" hasdep="1"/>
  </tb>
  <tb id="9" send="-1" recv="1" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="97" deps="0" hasdep="1"/>
  </tb>
  <tb id="10" send="-1" recv="1" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="98" deps="0" hasdep="1"/>
  </tb>
  <tb id="11" send="-1" recv="1" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="99" deps="0" hasdep="1"/>
  </tb>
  <tb id="12" send="-1" recv="1" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="100" deps="0" hasdep="1"/>
  </tb>
  <tb id="13" send="-1" recv="1" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="101" deps="0" hasdep="1"/>
  </tb>
  <tb id="14" send="-1" recv="1" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="102" deps="0" hasdep="1"/>
  </tb>
  <tb id="15" send="-1" recv="1" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="103" deps="0" hasdep="1"/>
  </tb>
  <tb id="16" send="-1" recv="2" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="32" deps="0" hasdep="0"/>
  </tb>
  <tb id="17" send="-1" recv="2" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="33" deps="0" hasdep="0"/>
  </tb>
  <tb id="18" send="-1" recv="2" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="34" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="-1" recv="2" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="35" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="2" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="36" deps="0" hasdep="0"/>
  </tb>
  <tb id="21" send="-1" recv="2" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="37" deps="0" hasdep="0"/>
  </tb>
  <tb id="22" send="-1" recv="2" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="38" deps="0" hasdep="0"/>
  </tb>
  <tb id="23" send="-1" recv="2" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="39" deps="0" hasdep="0"/>
  </tb>
  <tb id="24" send="-1" recv="3" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="40" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="25" send="-1" recv="3" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="41" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="26" send="-1" recv="3" chan="2">
   <step s="0" type="rrc" srcbuf="i" srcoff="42" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="27" send="-1" recv="3" chan="3">
   <step s="0" type="rrc" srcbuf="i" srcoff="43" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="28" send="-1" recv="3" chan="4">
   <step s="0" type="rrc" srcbuf="i" srcoff="44" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="29" send="-1" recv="3" chan="5">
   <step s="0" type="rrc" srcbuf="i" srcoff="45" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="30" send="-1" recv="3" chan="6">
   <step s="0" type="rrc" srcbuf="i" srcoff="46" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="31" send="-1" recv="3" chan="7">
   <step s="0" type="rrc" srcbuf="i" srcoff="47" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="32" send="-1" recv="4" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="1"/>
  </tb>
  <tb id="33" send="-1" recv="4" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="1" deps="0" hasdep="1"/>
  </tb>
  <tb id="34" send="-1" recv="4" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="2" deps="0" hasdep="1"/>
  </tb>
  <tb id="35" send="-1" recv="4" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="3" deps="0" hasdep="1"/>
  </tb>
  <tb id="36" send="-1" recv="4" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="4" deps="0" hasdep="1"/>
  </tb>
  <tb id="37" send="-1" recv="4" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="5" deps="0" hasdep="1"/>
  </tb>
  <tb id="38" send="-1" recv="4" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="6" deps="0" hasdep="1"/>
  </tb>
  <tb id="39" send="-1" recv="4" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="7" deps="0" hasdep="1"/>
  </tb>
  <tb id="40" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="0" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="0" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="0" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="0" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="0" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="0" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="0" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="1" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="1" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="1" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="1" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="1" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="1" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="1" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="2" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="2" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="59" send="2" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="60" send="2" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="61" send="2" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="62" send="2" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="63" send="2" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="64" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="65" send="3" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="66" send="3" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="67" send="3" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="68" send="3" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="69" send="3" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="70" send="3" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="3" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="4" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="74" send="4" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="75" send="4" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="76" send="4" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="77" send="4" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="78" send="4" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="79" send="4" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="80" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="81" send="6" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="82" send="6" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="83" send="6" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="84" send="6" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="85" send="6" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="86" send="6" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="87" send="6" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="88" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="89" send="7" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="90" send="7" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="91" send="7" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="92" send="7" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="93" send="7" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="94" send="7" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="95" send="7" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="96" send="-1" recv="6" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="104" deps="0" hasdep="1"/>
  </tb>
  <tb id="97" send="-1" recv="6" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="105" deps="0" hasdep="1"/>
  </tb>
  <tb id="98" send="-1" recv="6" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="106" deps="0" hasdep="1"/>
  </tb>
  <tb id="99" send="-1" recv="6" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="107" deps="0" hasdep="1"/>
  </tb>
  <tb id="100" send="-1" recv="6" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="108" deps="0" hasdep="1"/>
  </tb>
  <tb id="101" send="-1" recv="6" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="109" deps="0" hasdep="1"/>
  </tb>
  <tb id="102" send="-1" recv="6" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="110" deps="0" hasdep="1"/>
  </tb>
  <tb id="103" send="-1" recv="6" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="111" deps="0" hasdep="1"/>
  </tb>
  <tb id="104" send="-1" recv="7" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="24" deps="0" hasdep="1"/>
  </tb>
  <tb id="105" send="-1" recv="7" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="25" deps="0" hasdep="1"/>
  </tb>
  <tb id="106" send="-1" recv="7" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="26" deps="0" hasdep="1"/>
  </tb>
  <tb id="107" send="-1" recv="7" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="27" deps="0" hasdep="1"/>
  </tb>
  <tb id="108" send="-1" recv="7" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="28" deps="0" hasdep="1"/>
  </tb>
  <tb id="109" send="-1" recv="7" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="29" deps="0" hasdep="1"/>
  </tb>
  <tb id="110" send="-1" recv="7" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="30" deps="0" hasdep="1"/>
  </tb>
  <tb id="111" send="-1" recv="7" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="31" deps="0" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="6" i_chunks="64" o_chunks="8" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="32" deps="0" hasdep="1"/>
  </tb>
  <tb id="1" send="-1" recv="0" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="33" deps="0" hasdep="1"/>
  </tb>
  <tb id="2" send="-1" recv="0" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="34" deps="0" hasdep="1"/>
  </tb>
  <tb id="3" send="-1" recv="0" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="35" deps="0" hasdep="1"/>
  </tb>
  <tb id="4" send="-1" recv="0" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="36" deps="0" hasdep="1"/>
  </tb>
  <tb id="5" send="-1" recv="0" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="37" deps="0" hasdep="1"/>
  </tb>
  <tb id="6" send="-1" recv="0" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="38" deps="0" hasdep="1"/>
  </tb>
  <tb id="7" send="-1" recv="0" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="39" deps="0" hasdep="1"/>
  </tb>
  <tb id="8" send="-1" recv="1" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="16" deps="0" hasdep="1"/>
  </tb>
  <tb id="9" send="-1" recv="1" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="17" deps="0" hasdep="1"/>
  </tb>
  <tb id="10" send="-1" recv="1" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="18" deps="0" hasdep="1"/>
  </tb>
  <tb id="11" send="-1" recv="1" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="19" deps="0" hasdep="1"/>
  </tb>
  <tb id="12" send="-1" recv="1" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="20" deps="0" hasdep="1"/>
  </tb>
  <tb id="13" send="-1" recv="1" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="21" deps="0" hasdep="1"/>
  </tb>
  <tb id="14" send="-1" recv="1" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="22" deps="0" hasdep="1"/>
  </tb>
  <tb id="15" send="-1" recv="1" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="23" deps="0" hasdep="1"/>
  </tb>
  <tb id="16" send="-1" recv="2" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="104" deps="0" hasdep="1"/>
  </tb>
  <tb id="17" send="-1" recv="2" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="105" deps="0" hasdep="1"/>
  </tb>
  <tb id="18" send="-1" recv="2" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="106" deps="0" hasdep="1"/>
  </tb>
  <tb id="19" send="-1" recv="2" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="107" deps="0" hasdep="1"/>
  </tb>
  <tb id="20" send="-1" recv="2" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="108" deps="0" hasdep="1"/>
  </tb>
  <tb id="21" send="-1" recv="2" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="109" deps="0" hasdep="1"/>
  </tb>
  <tb id="22" send="-1" recv="2" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="110" deps="0" hasdep="1"/>
  </tb>
  <tb id="23" send="-1" recv="2" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="111" deps="0" hasdep="1"/>
  </tb>
  <tb id="24" send="-1" recv="3" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="40" deps="0" hasdep="0"/>
  </tb>
  <tb id="25" send="-1" recv="3" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="41" deps="0" hasdep="0"/>
  </tb>
  <tb id="26" send="-1" recv="3" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="42" deps="0" hasdep="0"/>
  </tb>
  <tb id="27" send="-1" recv="3" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="43" deps="0" hasdep="0"/>
  </tb>
  <tb id="28" send="-1" recv="3" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="44" deps="0" hasdep="0"/>
  </tb>
  <tb id="29" send="-1" recv="3" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="45" deps="0" hasdep="0"/>
  </tb>
  <tb id="30" send="-1" recv="3" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="46" deps="0" hasdep="0"/>
  </tb>
  <tb id="31" send="-1" recv="3" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="47" deps="0" hasdep="0"/>
  </tb>
  <tb id="32" send="-1" recv="4" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="48" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="33" send="-1" recv="4" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="49" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="34" send="-1" recv="4" chan="2">
   <step s="0" type="rrc" srcbuf="i" srcoff="50" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="35" send="-1" recv="4" chan="3">
   <step s="0" type="rrc" srcbuf="i" srcoff="51" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="36" send="-1" recv="4" chan="4">
   <step s="0" type="rrc" srcbuf="i" srcoff="52" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="37" send="-1" recv="4" chan="5">
   <step s="0" type="rrc" srcbuf="i" srcoff="53" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="38" send="-1" recv="4" chan="6">
   <step s="0" type="rrc" srcbuf="i" srcoff="54" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="39" send="-1" recv="4" chan="7">
   <step s="0" type="rrc" srcbuf="i" srcoff="55" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="40" send="-1" recv="5" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="8" deps="0" hasdep="1"/>
  </tb>
  <tb id="41" send="-1" recv="5" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="9" deps="0" hasdep="1"/>
  </tb>
  <tb id="42" send="-1" recv="5" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="10" deps="0" hasdep="1"/>
  </tb>
  <tb id="43" send="-1" recv="5" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="11" deps="0" hasdep="1"/>
  </tb>
  <tb id="44" send="-1" recv="5" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="12" deps="0" hasdep="1"/>
  </tb>
  <tb id="45" send="-1" recv="5" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="13" deps="0" hasdep="1"/>
  </tb>
  <tb id="46" send="-1" recv="5" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="14" deps="0" hasdep="1"/>
  </tb>
  <tb id="47" send="-1" recv="5" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="15" deps="0" hasdep="1"/>
  </tb>
  <tb id="48" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="0" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="0" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="0" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="0" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="0" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="0" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="0" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="1" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="1" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="59" send="1" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="60" send="1" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="61" send="1" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="62" send="1" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="63" send="1" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="64" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="65" send="2" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="66" send="2" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="67" send="2" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="68" send="2" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="69" send="2" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="70" send="2" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="2" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="3" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="74" send="3" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="75" send="3" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="76" send="3" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="77" send="3" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="78" send="3" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="79" send="3" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="80" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="81" send="4" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="82" send="4" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="83" send="4" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="84" send="4" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="85" send="4" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="86" send="4" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="87" send="4" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="88" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="89" send="5" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="90" send="5" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="91" send="5" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="92" send="5" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="93" send="5" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="94" send="5" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="95" send="5" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="96" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="97" send="7" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="98" send="7" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="99" send="7" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="100" send="7" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="101" send="7" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="102" send="7" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="103" send="7" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="104" send="-1" recv="7" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="1"/>
  </tb>
  <tb id="105" send="-1" recv="7" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="1" deps="0" hasdep="1"/>
  </tb>
  <tb id="106" send="-1" recv="7" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="2" deps="0" hasdep="1"/>
  </tb>
  <tb id="107" send="-1" recv="7" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="3" deps="0" hasdep="1"/>
  </tb>
  <tb id="108" send="-1" recv="7" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="4" deps="0" hasdep="1"/>
  </tb>
  <tb id="109" send="-1" recv="7" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="5" deps="0" hasdep="1"/>
  </tb>
  <tb id="110" send="-1" recv="7" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="6" deps="0" hasdep="1"/>
  </tb>
  <tb id="111" send="-1" recv="7" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="7" deps="0" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="7" i_chunks="64" o_chunks="8" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="8" deps="0" hasdep="1"/>
  </tb>
  <tb id="1" send="-1" recv="0" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="9" deps="0" hasdep="1"/>
  </tb>
  <tb id="2" send="-1" recv="0" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="10" deps="0" hasdep="1"/>
  </tb>
  <tb id="3" send="-1" recv="0" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="11" deps="0" hasdep="1"/>
  </tb>
  <tb id="4" send="-1" recv="0" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="12" deps="0" hasdep="1"/>
  </tb>
  <tb id="5" send="-1" recv="0" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="13" deps="0" hasdep="1"/>
  </tb>
  <tb id="6" send="-1" recv="0" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="14" deps="0" hasdep="1"/>
  </tb>
  <tb id="7" send="-1" recv="0" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="15" deps="0" hasdep="1"/>
  </tb>
  <tb id="8" send="-1" recv="1" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="40" deps="0" hasdep="1"/>
  </tb>
  <tb id="9" send="-1" recv="1" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="41" deps="0" hasdep="1"/>
  </tb>
  <tb id="10" send="-1" recv="1" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="42" deps="0" hasdep="1"/>
  </tb>
  <tb id="11" send="-1" recv="1" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="43" deps="0" hasdep="1"/>
  </tb>
  <tb id="12" send="-1" recv="1" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="44" deps="0" hasdep="1"/>
  </tb>
  <tb id="13" send="-1" recv="1" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="45" deps="0" hasdep="1"/>
  </tb>
  <tb id="14" send="-1" recv="1" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="46" deps="0" hasdep="1"/>
  </tb>
  <tb id="15" send="-1" recv="1" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="47" deps="0" hasdep="1"/>
  </tb>
  <tb id="16" send="-1" recv="2" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="24" deps="0" hasdep="1"/>
  </tb>
  <tb id="17" send="-1" recv="2" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="25" deps="0" hasdep="1"/>
  </tb>
  <tb id="18" send="-1" recv="2" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="26" deps="0" hasdep="1"/>
  </tb>
  <tb id="19" send="-1" recv="2" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="27" deps="0" hasdep="1"/>
  </tb>
  <tb id="20" send="-1" recv="2" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="28" deps="0" hasdep="1"/>
  </tb>
  <tb id="21" send="-1" recv="2" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="29" deps="0" hasdep="1"/>
  </tb>
  <tb id="22" send="-1" recv="2" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="30" deps="0" hasdep="1"/>
  </tb>
  <tb id="23" send="-1" recv="2" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="31" deps="0" hasdep="1"/>
  </tb>
  <tb id="24" send="-1" recv="3" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="1"/>
  </tb>
  <tb id="25" send="-1" recv="3" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="1" deps="0" hasdep="1"/>
  </tb>
  <tb id="26" send="-1" recv="3" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="2" deps="0" hasdep="1"/>
  </tb>
  <tb id="27" send="-1" recv="3" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="3" deps="0" hasdep="1"/>
  </tb>
  <tb id="28" send="-1" recv="3" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="4" deps="0" hasdep="1"/>
  </tb>
  <tb id="29" send="-1" recv="3" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="5" deps="0" hasdep="1"/>
  </tb>
  <tb id="30" send="-1" recv="3" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="6" deps="0" hasdep="1"/>
  </tb>
  <tb id="31" send="-1" recv="3" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="7" deps="0" hasdep="1"/>
  </tb>
  <tb id="32" send="-1" recv="4" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="48" deps="0" hasdep="0"/>
  </tb>
  <tb id="33" send="-1" recv="4" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="49" deps="0" hasdep="0"/>
  </tb>
  <tb id="34" send="-1" recv="4" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="50" deps="0" hasdep="0"/>
  </tb>
  <tb id="35" send="-1" recv="4" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="51" deps="0" hasdep="0"/>
  </tb>
  <tb id="36" send="-1" recv="4" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="52" deps="0" hasdep="0"/>
  </tb>
  <tb id="37" send="-1" recv="4" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="53" deps="0" hasdep="0"/>
  </tb>
  <tb id="38" send="-1" recv="4" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="54" deps="0" hasdep="0"/>
  </tb>
  <tb id="39" send="-1" recv="4" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="55" deps="0" hasdep="0"/>
  </tb>
  <tb id="40" send="-1" recv="5" chan="0">
   <step s="0" type="rrc" srcbuf="i" srcoff="56" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="41" send="-1" recv="5" chan="1">
   <step s="0" type="rrc" srcbuf="i" srcoff="57" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="42" send="-1" recv="5" chan="2">
   <step s="0" type="rrc" srcbuf="i" srcoff="58" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="43" send="-1" recv="5" chan="3">
   <step s="0" type="rrc" srcbuf="i" srcoff="59" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="44" send="-1" recv="5" chan="4">
   <step s="0" type="rrc" srcbuf="i" srcoff="60" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="45" send="-1" recv="5" chan="5">
   <step s="0" type="rrc" srcbuf="i" srcoff="61" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="46" send="-1" recv="5" chan="6">
   <step s="0" type="rrc" srcbuf="i" srcoff="62" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="47" send="-1" recv="5" chan="7">
   <step s="0" type="rrc" srcbuf="i" srcoff="63" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="48" send="-1" recv="6" chan="0">
   <step s="0" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="16" deps="0" hasdep="1"/>
  </tb>
  <tb id="49" send="-1" recv="6" chan="1">
   <step s="0" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="17" deps="0" hasdep="1"/>
  </tb>
  <tb id="50" send="-1" recv="6" chan="2">
   <step s="0" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="18" deps="0" hasdep="1"/>
  </tb>
  <tb id="51" send="-1" recv="6" chan="3">
   <step s="0" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="19" deps="0" hasdep="1"/>
  </tb>
  <tb id="52" send="-1" recv="6" chan="4">
   <step s="0" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="20" deps="0" hasdep="1"/>
  </tb>
  <tb id="53" send="-1" recv="6" chan="5">
   <step s="0" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="21" deps="0" hasdep="1"/>
  </tb>
  <tb id="54" send="-1" recv="6" chan="6">
   <step s="0" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="22" deps="0" hasdep="1"/>
  </tb>
  <tb id="55" send="-1" recv="6" chan="7">
   <step s="0" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="23" deps="0" hasdep="1"/>
  </tb>
  <tb id="56" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="0" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="0" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="59" send="0" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="60" send="0" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="61" send="0" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="62" send="0" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="63" send="0" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="64" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="65" send="1" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="66" send="1" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="67" send="1" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="68" send="1" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="69" send="1" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="70" send="1" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="1" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="2" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="74" send="2" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="75" send="2" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="76" send="2" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="77" send="2" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="78" send="2" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="79" send="2" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="80" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="81" send="3" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="82" send="3" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="83" send="3" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="84" send="3" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="85" send="3" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="86" send="3" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="87" send="3" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="88" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="89" send="4" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="90" send="4" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="91" send="4" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="92" send="4" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="93" send="4" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="94" send="4" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="95" send="4" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="96" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="97" send="5" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="98" send="5" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="99" send="5" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="100" send="5" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="101" send="5" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="102" send="5" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="103" send="5" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="104" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="105" send="6" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="106" send="6" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="107" send="6" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="108" send="6" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="109" send="6" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="110" send="6" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="111" send="6" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
</algo>
