<algo name="flowcoll-allgather-ndv4" proto="LL" nchannels="16" nchunksperloop="128" ngpus="16" coll="allgather" inplace="1" outofplace="1" minBytes="65536" maxBytes="1048576">
 <gpu id="0" i_chunks="8" o_chunks="128" s_chunks="0">
  <tb id="0" send="8" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="-1" recv="8" chan="1">
   <step s="0" type="r" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="8" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="-1" recv="8" chan="3">
   <step s="0" type="r" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="8" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="-1" recv="8" chan="5">
   <step s="0" type="r" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="8" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="-1" recv="8" chan="7">
   <step s="0" type="r" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="2" recv="6" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="2" recv="6" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="7" recv="1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="7" recv="1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="63" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="1" recv="7" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="1" recv="7" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="4" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="35" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="37" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="39" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="40" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="17" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="27" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="65" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="5" recv="3" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="5" recv="3" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="6" recv="2" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="6" recv="2" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="4" recv="4" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="4" recv="4" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="3" recv="5" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="0" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="8" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="10" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="12" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="14" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="16" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="3" recv="5" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="4" recv="4" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="4" recv="4" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="3" recv="5" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="3" recv="5" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="58" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="38" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="11" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="56" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="66" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="68" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="5" recv="3" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="5" recv="3" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="1" recv="7" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="1" recv="7" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="2" recv="6" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="2" recv="6" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="7" recv="1" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="6" recv="2" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="2" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="22" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="24" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="26" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="28" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="30" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="32" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="6" recv="2" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="6" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="43" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="45" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="46" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="15" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="48" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="29" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="4" recv="4" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="4" recv="4" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="2" recv="6" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="2" recv="6" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="7" recv="1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="3" recv="5" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="3" recv="5" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="1" recv="7" chan="5">
   <step s="0" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="4" recv="4" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="4" recv="4" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="7" recv="1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="2" recv="6" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="2" recv="6" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="3" recv="5" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="3" recv="5" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="1" recv="7" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="7" recv="1" chan="5">
   <step s="0" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="1" recv="7" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="62" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="36" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="9" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="55" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="49" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="69" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="71" deps="0" hasdep="0"/>
   <step s="8" type="s" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="9" type="r" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="1" recv="7" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="7" recv="1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="7" recv="1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="1" recv="7" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="7" recv="1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="8" recv="-1" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="59" send="-1" recv="8" chan="9">
   <step s="0" type="r" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="60" send="8" recv="-1" chan="10">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="61" send="-1" recv="8" chan="11">
   <step s="0" type="r" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="62" send="8" recv="-1" chan="12">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="63" send="-1" recv="8" chan="13">
   <step s="0" type="r" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="64" send="8" recv="-1" chan="14">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="65" send="-1" recv="8" chan="15">
   <step s="0" type="r" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="66" send="5" recv="3" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="67" send="5" recv="3" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="68" send="6" recv="2" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="69" send="6" recv="2" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="70" send="5" recv="3" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="5" recv="3" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="6" recv="2" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="60" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="23" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="21" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="70" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="53" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="47" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="57" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="6" recv="2" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="64" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="44" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="54" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="31" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="67" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="41" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="50" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="1" i_chunks="8" o_chunks="128" s_chunks="0">
  <tb id="0" send="9" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="-1" recv="9" chan="1">
   <step s="0" type="r" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="9" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="-1" recv="9" chan="3">
   <step s="0" type="r" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="9" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="-1" recv="9" chan="5">
   <step s="0" type="r" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="9" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="-1" recv="9" chan="7">
   <step s="0" type="r" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="3" recv="7" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="3" recv="7" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="0" recv="2" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="0" recv="2" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="67" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="2" recv="0" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="63" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="2" recv="0" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="6" recv="4" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="6" recv="4" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="7" recv="3" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="7" recv="3" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="5" recv="5" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="5" recv="5" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="4" recv="6" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="0" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="8" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="10" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="13" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="14" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="16" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="8" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="4" recv="6" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="5" recv="5" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="5" recv="5" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="4" recv="6" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="4" recv="6" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="6" recv="4" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="6" recv="4" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="2" recv="0" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="4" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="34" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="36" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="38" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="39" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="17" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="4" dstbuf="o" dstoff="12" cnt="1" depid="41" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="3" recv="7" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="3" recv="7" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="0" recv="2" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="7" recv="3" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="2" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="22" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="24" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="26" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="12" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="29" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="2" dstbuf="o" dstoff="10" cnt="1" depid="31" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="7" recv="3" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="6" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="44" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="46" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="47" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="49" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="51" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="6" dstbuf="o" dstoff="14" cnt="1" depid="43" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="5" recv="5" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="5" recv="5" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="3" recv="7" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="3" recv="7" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="0" recv="2" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="4" recv="6" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="4" recv="6" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="6" recv="4" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="6" recv="4" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="2" recv="0" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="5" recv="5" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="5" recv="5" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="0" recv="2" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="3" recv="7" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="3" recv="7" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="6" recv="4" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="6" recv="4" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="4" recv="6" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="4" recv="6" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="62" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="37" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="11" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="61" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="27" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="70" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="1" dstbuf="o" dstoff="9" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="2" recv="0" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="66" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="35" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="9" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="54" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="25" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="71" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="5" dstbuf="o" dstoff="13" cnt="1" depid="50" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="0" recv="2" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="2" recv="0" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="2" recv="0" chan="4">
   <step s="0" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="0" recv="2" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="0" recv="2" chan="4">
   <step s="0" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="59" send="2" recv="0" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="60" send="0" recv="2" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="61" send="2" recv="0" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="62" send="9" recv="-1" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="63" send="-1" recv="9" chan="9">
   <step s="0" type="r" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="64" send="9" recv="-1" chan="10">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="65" send="-1" recv="9" chan="11">
   <step s="0" type="r" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="66" send="9" recv="-1" chan="12">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="67" send="-1" recv="9" chan="13">
   <step s="0" type="r" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="68" send="9" recv="-1" chan="14">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="69" send="-1" recv="9" chan="15">
   <step s="0" type="r" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="70" send="7" recv="3" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="7" recv="3" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="7" recv="3" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="64" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="23" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="40" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="15" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="59" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="48" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="3" dstbuf="o" dstoff="11" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="7" recv="3" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="68" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="45" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="57" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="30" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="42" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="21" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="7" dstbuf="o" dstoff="15" cnt="1" depid="55" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="2" i_chunks="8" o_chunks="128" s_chunks="0">
  <tb id="0" send="10" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="-1" recv="10" chan="1">
   <step s="0" type="r" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="10" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="-1" recv="10" chan="3">
   <step s="0" type="r" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="10" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="-1" recv="10" chan="5">
   <step s="0" type="r" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="10" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="-1" recv="10" chan="7">
   <step s="0" type="r" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="4" recv="0" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="4" recv="0" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="1" recv="3" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="1" recv="3" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="3" recv="1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="69" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="3" recv="1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="7" recv="5" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="7" recv="5" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="0" recv="4" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="0" recv="4" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="6" recv="6" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="6" recv="6" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="5" recv="7" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="0" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="9" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="10" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="13" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="14" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="16" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="16" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="5" recv="7" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="6" recv="6" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="6" recv="6" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="5" recv="7" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="5" recv="7" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="62" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="71" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="11" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="61" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="48" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="40" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="1" dstbuf="o" dstoff="17" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="7" recv="5" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="7" recv="5" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="3" recv="1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="4" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="34" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="8" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="36" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="37" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="39" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="4" dstbuf="o" dstoff="20" cnt="1" depid="41" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="4" recv="0" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="4" recv="0" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="1" recv="3" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="0" recv="4" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="2" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="22" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="24" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="26" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="12" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="30" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="2" dstbuf="o" dstoff="18" cnt="1" depid="31" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="0" recv="4" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="68" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="45" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="58" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="72" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="15" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="38" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="7" dstbuf="o" dstoff="23" cnt="1" depid="56" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="6" recv="6" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="6" recv="6" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="1" recv="3" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="5" recv="7" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="5" recv="7" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="0" recv="4" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="0" recv="4" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="7" recv="5" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="7" recv="5" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="3" recv="1" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="6" recv="6" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="6" recv="6" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="1" recv="3" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="7" recv="5" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="7" recv="5" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="5" recv="7" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="5" recv="7" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="3" recv="1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="66" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="35" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="70" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="54" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="50" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="17" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="5" dstbuf="o" dstoff="21" cnt="1" depid="27" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="0" recv="4" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="6" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="44" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="46" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="29" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="47" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="49" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="6" dstbuf="o" dstoff="22" cnt="1" depid="43" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="0" recv="4" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="64" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="23" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="21" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="42" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="59" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="73" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="3" dstbuf="o" dstoff="19" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="1" recv="3" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="3" recv="1" chan="6">
   <step s="0" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="3" recv="1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="1" recv="3" chan="6">
   <step s="0" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="1" recv="3" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="59" send="3" recv="1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="60" send="1" recv="3" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="61" send="3" recv="1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="62" send="10" recv="-1" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="63" send="-1" recv="10" chan="9">
   <step s="0" type="r" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="64" send="10" recv="-1" chan="10">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="65" send="-1" recv="10" chan="11">
   <step s="0" type="r" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="66" send="10" recv="-1" chan="12">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="67" send="-1" recv="10" chan="13">
   <step s="0" type="r" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="68" send="10" recv="-1" chan="14">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="69" send="-1" recv="10" chan="15">
   <step s="0" type="r" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="70" send="4" recv="0" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="4" recv="0" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="4" recv="0" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="4" recv="0" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="3" i_chunks="8" o_chunks="128" s_chunks="0">
  <tb id="0" send="11" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="-1" recv="11" chan="1">
   <step s="0" type="r" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="11" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="-1" recv="11" chan="3">
   <step s="0" type="r" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="11" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="-1" recv="11" chan="5">
   <step s="0" type="r" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="11" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="-1" recv="11" chan="7">
   <step s="0" type="r" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="5" recv="1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="5" recv="1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="2" recv="4" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="65" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="2" recv="4" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="4" recv="2" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="4" recv="2" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="0" recv="6" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="0" recv="6" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="1" recv="5" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="1" recv="5" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="7" recv="7" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="7" recv="7" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="6" recv="0" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="6" recv="0" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="0" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="9" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="10" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="13" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="14" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="16" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="24" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="7" recv="7" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="7" recv="7" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="6" recv="0" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="6" recv="0" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="0" recv="6" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="0" recv="6" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="4" recv="2" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="4" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="34" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="8" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="36" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="24" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="37" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="4" dstbuf="o" dstoff="28" cnt="1" depid="39" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="5" recv="1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="5" recv="1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="2" recv="4" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="1" recv="5" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="2" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="22" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="25" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="26" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="12" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="30" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="2" dstbuf="o" dstoff="26" cnt="1" depid="31" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="1" recv="5" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="64" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="43" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="53" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="72" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="40" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="68" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="7" dstbuf="o" dstoff="31" cnt="1" depid="51" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="7" recv="7" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="7" recv="7" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="2" recv="4" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="1" recv="5" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="1" recv="5" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="0" recv="6" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="0" recv="6" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="4" recv="2" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="7" recv="7" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="7" recv="7" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="2" recv="4" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="0" recv="6" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="0" recv="6" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="4" recv="2" chan="8">
   <step s="0" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="1" recv="5" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="6" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="42" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="44" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="29" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="45" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="20" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="6" dstbuf="o" dstoff="30" cnt="1" depid="41" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="1" recv="5" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="60" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="23" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="71" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="15" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="55" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="73" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="3" dstbuf="o" dstoff="27" cnt="1" depid="56" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="2" recv="4" chan="8">
   <step s="0" type="s" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="4" recv="2" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="4" recv="2" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="62" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="35" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="66" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="54" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="70" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="17" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="5" dstbuf="o" dstoff="29" cnt="1" depid="46" deps="0" hasdep="0"/>
   <step s="8" type="s" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="9" type="r" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="2" recv="4" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="2" recv="4" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="4" recv="2" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="2" recv="4" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="4" recv="2" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="11" recv="-1" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="59" send="-1" recv="11" chan="9">
   <step s="0" type="r" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="60" send="11" recv="-1" chan="10">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="61" send="-1" recv="11" chan="11">
   <step s="0" type="r" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="62" send="11" recv="-1" chan="12">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="63" send="-1" recv="11" chan="13">
   <step s="0" type="r" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="64" send="11" recv="-1" chan="14">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="65" send="-1" recv="11" chan="15">
   <step s="0" type="r" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="66" send="5" recv="1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="67" send="5" recv="1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="68" send="6" recv="0" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="69" send="6" recv="0" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="58" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="11" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="57" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="27" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="38" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="1" dstbuf="o" dstoff="25" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="70" send="6" recv="0" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="6" recv="0" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="5" recv="1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="5" recv="1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="4" i_chunks="8" o_chunks="128" s_chunks="0">
  <tb id="0" send="12" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="-1" recv="12" chan="1">
   <step s="0" type="r" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="12" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="-1" recv="12" chan="3">
   <step s="0" type="r" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="12" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="-1" recv="12" chan="5">
   <step s="0" type="r" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="12" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="-1" recv="12" chan="7">
   <step s="0" type="r" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="6" recv="2" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="6" recv="2" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="3" recv="5" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="65" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="3" recv="5" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="5" recv="3" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="5" recv="3" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="1" recv="7" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="1" recv="7" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="2" recv="6" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="2" recv="6" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="0" recv="0" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="0" recv="0" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="7" recv="1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="7" recv="1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="0" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="9" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="10" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="13" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="14" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="16" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="32" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="0" recv="0" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="0" recv="0" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="7" recv="1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="58" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="36" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="11" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="57" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="66" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="68" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="1" dstbuf="o" dstoff="33" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="7" recv="1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="1" recv="7" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="1" recv="7" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="5" recv="3" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="4" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="35" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="37" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="38" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="40" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="17" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="4" dstbuf="o" dstoff="36" cnt="1" depid="27" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="63" deps="0" hasdep="0"/>
  </tb>
  <tb id="29" send="6" recv="2" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="6" recv="2" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="3" recv="5" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="2" recv="6" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="2" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="23" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="25" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="26" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="12" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="30" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="2" dstbuf="o" dstoff="34" cnt="1" depid="31" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="2" recv="6" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="6" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="43" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="44" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="46" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="15" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="48" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="6" dstbuf="o" dstoff="38" cnt="1" depid="41" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="0" recv="0" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="0" recv="0" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="6" recv="2" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="6" recv="2" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="3" recv="5" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="7" recv="1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="7" recv="1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="5" recv="3" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="0" recv="0" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="0" recv="0" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="3" recv="5" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="6" recv="2" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="6" recv="2" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="7" recv="1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="7" recv="1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="5" recv="3" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="3" recv="5" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="5" recv="3" chan="8">
   <step s="0" type="s" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="5" recv="3" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="62" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="34" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="8" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="54" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="47" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="69" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="5" dstbuf="o" dstoff="37" cnt="1" depid="71" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="3" recv="5" chan="8">
   <step s="0" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="3" recv="5" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="5" recv="3" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="3" recv="5" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="5" recv="3" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="12" recv="-1" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="59" send="-1" recv="12" chan="9">
   <step s="0" type="r" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="60" send="12" recv="-1" chan="10">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="61" send="-1" recv="12" chan="11">
   <step s="0" type="r" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="62" send="12" recv="-1" chan="12">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="63" send="-1" recv="12" chan="13">
   <step s="0" type="r" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="64" send="12" recv="-1" chan="14">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="65" send="-1" recv="12" chan="15">
   <step s="0" type="r" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="66" send="1" recv="7" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="67" send="1" recv="7" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="68" send="2" recv="6" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="69" send="2" recv="6" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="70" send="1" recv="7" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="1" recv="7" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="2" recv="6" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="60" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="22" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="20" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="70" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="49" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="45" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="3" dstbuf="o" dstoff="35" cnt="1" depid="50" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="2" recv="6" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="64" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="42" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="56" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="29" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="67" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="39" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="7" dstbuf="o" dstoff="39" cnt="1" depid="55" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="5" i_chunks="8" o_chunks="128" s_chunks="0">
  <tb id="0" send="13" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="-1" recv="13" chan="1">
   <step s="0" type="r" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="13" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="-1" recv="13" chan="3">
   <step s="0" type="r" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="13" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="-1" recv="13" chan="5">
   <step s="0" type="r" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="13" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="-1" recv="13" chan="7">
   <step s="0" type="r" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="7" recv="3" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="7" recv="3" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="4" recv="6" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="69" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="4" recv="6" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="6" recv="4" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="6" recv="4" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="2" recv="0" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="2" recv="0" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="3" recv="7" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="3" recv="7" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="1" recv="1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="1" recv="1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="0" recv="2" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="0" recv="2" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="0" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="9" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="10" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="13" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="15" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="16" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="40" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="1" recv="1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="1" recv="1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="0" recv="2" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="0" recv="2" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="2" recv="0" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="2" recv="0" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="6" recv="4" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="4" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="35" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="37" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="38" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="40" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="17" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="4" dstbuf="o" dstoff="44" cnt="1" depid="42" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="65" deps="0" hasdep="0"/>
  </tb>
  <tb id="29" send="7" recv="3" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="7" recv="3" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="4" recv="6" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="3" recv="7" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="2" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="23" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="25" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="27" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="12" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="30" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="2" dstbuf="o" dstoff="42" cnt="1" depid="31" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="3" recv="7" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="6" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="45" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="46" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="48" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="50" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="52" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="6" dstbuf="o" dstoff="46" cnt="1" depid="43" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="1" recv="1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="1" recv="1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="7" recv="3" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="7" recv="3" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="4" recv="6" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="0" recv="2" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="0" recv="2" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="2" recv="0" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="2" recv="0" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="6" recv="4" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="1" recv="1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="1" recv="1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="4" recv="6" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="7" recv="3" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="7" recv="3" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="2" recv="0" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="2" recv="0" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="0" recv="2" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="62" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="36" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="11" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="61" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="26" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="70" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="1" dstbuf="o" dstoff="41" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="0" recv="2" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="6" recv="4" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="4" recv="6" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="6" recv="4" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="6" recv="4" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="66" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="34" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="8" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="58" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="24" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="71" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="5" dstbuf="o" dstoff="45" cnt="1" depid="49" deps="0" hasdep="0"/>
   <step s="8" type="s" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="9" type="r" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="4" recv="6" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="4" recv="6" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="59" send="6" recv="4" chan="7">
   <step s="0" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="60" send="4" recv="6" chan="7">
   <step s="0" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="61" send="6" recv="4" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="62" send="13" recv="-1" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="63" send="-1" recv="13" chan="9">
   <step s="0" type="r" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="64" send="13" recv="-1" chan="10">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="65" send="-1" recv="13" chan="11">
   <step s="0" type="r" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="66" send="13" recv="-1" chan="12">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="67" send="-1" recv="13" chan="13">
   <step s="0" type="r" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="68" send="13" recv="-1" chan="14">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="69" send="-1" recv="13" chan="15">
   <step s="0" type="r" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="70" send="3" recv="7" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="3" recv="7" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="3" recv="7" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="64" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="22" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="39" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="14" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="53" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="47" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="3" dstbuf="o" dstoff="43" cnt="1" depid="54" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="3" recv="7" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="68" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="44" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="57" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="29" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="41" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="20" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="7" dstbuf="o" dstoff="47" cnt="1" depid="55" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="6" i_chunks="8" o_chunks="128" s_chunks="0">
  <tb id="0" send="14" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="-1" recv="14" chan="1">
   <step s="0" type="r" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="14" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="-1" recv="14" chan="3">
   <step s="0" type="r" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="14" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="-1" recv="14" chan="5">
   <step s="0" type="r" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="14" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="-1" recv="14" chan="7">
   <step s="0" type="r" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="0" recv="4" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="0" recv="4" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="5" recv="7" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="5" recv="7" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="67" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="7" recv="5" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="7" recv="5" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="3" recv="1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="3" recv="1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="4" recv="0" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="4" recv="0" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="2" recv="2" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="2" recv="2" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="1" recv="3" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="1" recv="3" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="0" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="9" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="10" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="13" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="15" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="17" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="48" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="2" recv="2" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="2" recv="2" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="1" recv="3" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="62" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="71" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="11" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="61" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="47" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="39" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="1" dstbuf="o" dstoff="49" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="1" recv="3" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="3" recv="1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="3" recv="1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="7" recv="5" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="4" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="35" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="8" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="36" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="38" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="40" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="4" dstbuf="o" dstoff="52" cnt="1" depid="42" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="65" deps="0" hasdep="0"/>
  </tb>
  <tb id="29" send="0" recv="4" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="0" recv="4" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="5" recv="7" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="4" recv="0" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="68" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="44" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="54" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="72" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="14" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="37" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="7" dstbuf="o" dstoff="55" cnt="1" depid="51" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="4" recv="0" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="2" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="23" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="25" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="27" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="12" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="30" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="2" dstbuf="o" dstoff="50" cnt="1" depid="31" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="2" recv="2" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="2" recv="2" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="5" recv="7" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="1" recv="3" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="1" recv="3" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="4" recv="0" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="4" recv="0" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="3" recv="1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="3" recv="1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="7" recv="5" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="2" recv="2" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="2" recv="2" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="5" recv="7" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="3" recv="1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="3" recv="1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="1" recv="3" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="1" recv="3" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="7" recv="5" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="4" recv="0" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="64" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="22" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="20" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="41" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="59" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="73" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="3" dstbuf="o" dstoff="51" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="4" recv="0" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="6" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="45" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="46" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="29" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="48" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="50" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="6" dstbuf="o" dstoff="54" cnt="1" depid="43" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="5" recv="7" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="7" recv="5" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="66" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="34" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="70" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="57" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="49" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="16" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="5" dstbuf="o" dstoff="53" cnt="1" depid="26" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="7" recv="5" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="5" recv="7" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="5" recv="7" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="59" send="7" recv="5" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="60" send="5" recv="7" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="61" send="7" recv="5" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="62" send="14" recv="-1" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="63" send="-1" recv="14" chan="9">
   <step s="0" type="r" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="64" send="14" recv="-1" chan="10">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="65" send="-1" recv="14" chan="11">
   <step s="0" type="r" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="66" send="14" recv="-1" chan="12">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="67" send="-1" recv="14" chan="13">
   <step s="0" type="r" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="68" send="14" recv="-1" chan="14">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="69" send="-1" recv="14" chan="15">
   <step s="0" type="r" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="70" send="0" recv="4" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="0" recv="4" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="0" recv="4" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="69" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="0" recv="4" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="7" i_chunks="8" o_chunks="128" s_chunks="0">
  <tb id="0" send="15" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="-1" recv="15" chan="1">
   <step s="0" type="r" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="15" recv="-1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="-1" recv="15" chan="3">
   <step s="0" type="r" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="15" recv="-1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="-1" recv="15" chan="5">
   <step s="0" type="r" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="15" recv="-1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="-1" recv="15" chan="7">
   <step s="0" type="r" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="1" recv="5" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="1" recv="5" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="6" recv="0" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="6" recv="0" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="0" recv="6" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="0" recv="6" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="4" recv="2" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="4" recv="2" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="5" recv="1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="5" recv="1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="3" recv="3" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="3" recv="3" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="2" recv="4" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="2" recv="4" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="0" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="9" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="11" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="13" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="15" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="17" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="56" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="3" recv="3" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="3" recv="3" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="2" recv="4" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="2" recv="4" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="4" recv="2" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="4" recv="2" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="0" recv="6" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="4" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="36" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="8" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="37" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="24" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="39" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="4" dstbuf="o" dstoff="60" cnt="1" depid="41" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="61" deps="0" hasdep="0"/>
  </tb>
  <tb id="29" send="1" recv="5" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="1" recv="5" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="6" recv="0" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="6" recv="0" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="5" recv="1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="64" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="43" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="55" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="72" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="40" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="68" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="7" dstbuf="o" dstoff="63" cnt="1" depid="53" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="5" recv="1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="2" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="23" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="25" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="27" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="12" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="30" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="2" dstbuf="o" dstoff="58" cnt="1" depid="32" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="3" recv="3" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="3" recv="3" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="6" recv="0" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="5" recv="1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="5" recv="1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="4" recv="2" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="4" recv="2" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="0" recv="6" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="3" recv="3" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="3" recv="3" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="6" recv="0" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="4" recv="2" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="4" recv="2" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="0" recv="6" chan="3">
   <step s="0" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="5" recv="1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="60" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="22" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="71" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="14" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="56" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="73" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="3" dstbuf="o" dstoff="59" cnt="1" depid="10" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="5" recv="1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="6" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="44" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="45" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="29" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="47" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="20" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="6" dstbuf="o" dstoff="62" cnt="1" depid="42" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="6" recv="0" chan="3">
   <step s="0" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="0" recv="6" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="62" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="35" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="66" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="54" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="70" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="16" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="5" dstbuf="o" dstoff="61" cnt="1" depid="46" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="0" recv="6" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="6" recv="0" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="3" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="6" recv="0" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="5" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="0" recv="6" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="7" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="0" recv="6" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="15" recv="-1" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="59" send="-1" recv="15" chan="9">
   <step s="0" type="r" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="60" send="15" recv="-1" chan="10">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="61" send="-1" recv="15" chan="11">
   <step s="0" type="r" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="62" send="15" recv="-1" chan="12">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="63" send="-1" recv="15" chan="13">
   <step s="0" type="r" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="64" send="15" recv="-1" chan="14">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="65" send="-1" recv="15" chan="15">
   <step s="0" type="r" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="66" send="1" recv="5" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="67" send="1" recv="5" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="68" send="2" recv="4" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="69" send="2" recv="4" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="58" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="31" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="57" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="26" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="38" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="1" dstbuf="o" dstoff="57" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="59" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="70" send="2" recv="4" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="63" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="2" recv="4" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="1" recv="5" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="65" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="1" recv="5" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="61" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="8" i_chunks="8" o_chunks="128" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="0" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="-1" recv="0" chan="2">
   <step s="0" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="0" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="-1" recv="0" chan="4">
   <step s="0" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="0" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="-1" recv="0" chan="6">
   <step s="0" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="0" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="10" recv="14" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="10" recv="14" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="15" recv="9" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="15" recv="9" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="62" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="9" recv="15" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="9" recv="15" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="5" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="35" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="37" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="39" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="40" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="17" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="4" dstbuf="o" dstoff="68" cnt="1" depid="27" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="64" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="13" recv="11" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="13" recv="11" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="14" recv="10" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="14" recv="10" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="12" recv="12" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="12" recv="12" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="11" recv="13" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="1" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="8" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="10" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="12" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="14" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="16" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="64" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="11" recv="13" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="12" recv="12" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="12" recv="12" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="11" recv="13" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="11" recv="13" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="59" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="38" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="11" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="56" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="66" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="68" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="1" dstbuf="o" dstoff="65" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="13" recv="11" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="13" recv="11" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="9" recv="15" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="9" recv="15" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="10" recv="14" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="10" recv="14" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="15" recv="9" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="14" recv="10" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="3" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="22" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="24" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="26" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="28" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="30" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="2" dstbuf="o" dstoff="66" cnt="1" depid="32" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="14" recv="10" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="7" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="43" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="45" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="46" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="15" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="48" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="6" dstbuf="o" dstoff="70" cnt="1" depid="29" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="12" recv="12" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="12" recv="12" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="10" recv="14" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="10" recv="14" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="15" recv="9" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="11" recv="13" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="11" recv="13" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="9" recv="15" chan="5">
   <step s="0" type="r" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="12" recv="12" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="12" recv="12" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="15" recv="9" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="10" recv="14" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="10" recv="14" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="11" recv="13" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="11" recv="13" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="9" recv="15" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="15" recv="9" chan="5">
   <step s="0" type="r" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="9" recv="15" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="63" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="36" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="9" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="55" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="49" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="69" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="5" dstbuf="o" dstoff="69" cnt="1" depid="71" deps="0" hasdep="0"/>
   <step s="8" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="9" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="9" recv="15" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="15" recv="9" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="15" recv="9" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="9" recv="15" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="15" recv="9" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="-1" recv="0" chan="8">
   <step s="0" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="59" send="0" recv="-1" chan="9">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="60" send="-1" recv="0" chan="10">
   <step s="0" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="61" send="0" recv="-1" chan="11">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="62" send="-1" recv="0" chan="12">
   <step s="0" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="63" send="0" recv="-1" chan="13">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="64" send="-1" recv="0" chan="14">
   <step s="0" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="65" send="0" recv="-1" chan="15">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="66" send="13" recv="11" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="67" send="13" recv="11" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="68" send="14" recv="10" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="69" send="14" recv="10" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="70" send="13" recv="11" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="13" recv="11" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="14" recv="10" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="61" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="23" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="21" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="70" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="53" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="47" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="3" dstbuf="o" dstoff="67" cnt="1" depid="57" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="14" recv="10" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="65" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="44" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="54" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="31" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="67" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="41" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="7" dstbuf="o" dstoff="71" cnt="1" depid="50" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="9" i_chunks="8" o_chunks="128" s_chunks="0">
  <tb id="0" send="-1" recv="1" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="1" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="-1" recv="1" chan="2">
   <step s="0" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="1" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="-1" recv="1" chan="4">
   <step s="0" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="1" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="-1" recv="1" chan="6">
   <step s="0" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="1" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="11" recv="15" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="11" recv="15" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="8" recv="10" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="8" recv="10" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="66" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="10" recv="8" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="62" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="10" recv="8" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="14" recv="12" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="14" recv="12" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="15" recv="11" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="15" recv="11" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="13" recv="13" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="13" recv="13" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="12" recv="14" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="1" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="8" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="10" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="13" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="14" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="16" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="72" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="12" recv="14" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="13" recv="13" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="13" recv="13" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="12" recv="14" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="12" recv="14" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="14" recv="12" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="14" recv="12" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="10" recv="8" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="5" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="34" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="36" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="38" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="39" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="17" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="4" dstbuf="o" dstoff="76" cnt="1" depid="41" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="11" recv="15" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="11" recv="15" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="8" recv="10" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="15" recv="11" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="3" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="22" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="24" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="26" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="12" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="29" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="2" dstbuf="o" dstoff="74" cnt="1" depid="31" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="15" recv="11" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="7" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="44" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="46" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="47" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="49" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="51" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="6" dstbuf="o" dstoff="78" cnt="1" depid="43" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="13" recv="13" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="13" recv="13" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="11" recv="15" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="11" recv="15" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="8" recv="10" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="12" recv="14" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="12" recv="14" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="14" recv="12" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="14" recv="12" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="10" recv="8" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="13" recv="13" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="13" recv="13" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="8" recv="10" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="11" recv="15" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="11" recv="15" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="14" recv="12" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="14" recv="12" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="12" recv="14" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="12" recv="14" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="63" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="37" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="11" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="61" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="27" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="70" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="1" dstbuf="o" dstoff="73" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="10" recv="8" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="67" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="35" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="9" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="54" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="25" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="71" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="5" dstbuf="o" dstoff="77" cnt="1" depid="50" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="8" recv="10" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="10" recv="8" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="10" recv="8" chan="4">
   <step s="0" type="r" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="8" recv="10" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="8" recv="10" chan="4">
   <step s="0" type="r" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="59" send="10" recv="8" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="60" send="8" recv="10" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="61" send="10" recv="8" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="62" send="-1" recv="1" chan="8">
   <step s="0" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="63" send="1" recv="-1" chan="9">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="64" send="-1" recv="1" chan="10">
   <step s="0" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="65" send="1" recv="-1" chan="11">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="66" send="-1" recv="1" chan="12">
   <step s="0" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="67" send="1" recv="-1" chan="13">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="68" send="-1" recv="1" chan="14">
   <step s="0" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="69" send="1" recv="-1" chan="15">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="70" send="15" recv="11" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="15" recv="11" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="15" recv="11" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="65" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="23" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="40" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="15" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="59" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="48" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="3" dstbuf="o" dstoff="75" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="15" recv="11" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="69" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="45" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="57" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="30" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="42" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="21" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="7" dstbuf="o" dstoff="79" cnt="1" depid="55" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="10" i_chunks="8" o_chunks="128" s_chunks="0">
  <tb id="0" send="-1" recv="2" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="2" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="-1" recv="2" chan="2">
   <step s="0" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="2" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="-1" recv="2" chan="4">
   <step s="0" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="2" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="-1" recv="2" chan="6">
   <step s="0" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="2" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="12" recv="8" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="12" recv="8" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="9" recv="11" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="9" recv="11" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="11" recv="9" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="68" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="11" recv="9" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="15" recv="13" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="15" recv="13" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="8" recv="12" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="8" recv="12" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="14" recv="14" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="14" recv="14" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="13" recv="15" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="1" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="9" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="10" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="13" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="14" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="16" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="80" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="13" recv="15" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="14" recv="14" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="14" recv="14" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="13" recv="15" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="13" recv="15" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="63" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="71" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="11" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="61" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="48" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="40" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="1" dstbuf="o" dstoff="81" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="15" recv="13" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="15" recv="13" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="11" recv="9" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="5" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="34" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="8" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="36" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="37" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="39" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="4" dstbuf="o" dstoff="84" cnt="1" depid="41" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="12" recv="8" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="12" recv="8" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="9" recv="11" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="8" recv="12" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="3" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="22" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="24" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="26" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="12" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="30" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="2" dstbuf="o" dstoff="82" cnt="1" depid="31" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="8" recv="12" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="69" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="45" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="58" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="72" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="15" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="38" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="7" dstbuf="o" dstoff="87" cnt="1" depid="56" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="14" recv="14" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="14" recv="14" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="9" recv="11" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="13" recv="15" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="13" recv="15" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="8" recv="12" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="8" recv="12" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="15" recv="13" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="15" recv="13" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="11" recv="9" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="14" recv="14" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="14" recv="14" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="9" recv="11" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="15" recv="13" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="15" recv="13" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="13" recv="15" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="13" recv="15" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="11" recv="9" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="67" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="35" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="70" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="54" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="50" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="17" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="5" dstbuf="o" dstoff="85" cnt="1" depid="27" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="8" recv="12" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="7" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="44" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="46" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="29" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="47" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="49" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="6" dstbuf="o" dstoff="86" cnt="1" depid="43" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="8" recv="12" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="65" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="23" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="21" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="42" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="59" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="73" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="3" dstbuf="o" dstoff="83" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="9" recv="11" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="11" recv="9" chan="6">
   <step s="0" type="r" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="11" recv="9" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="9" recv="11" chan="6">
   <step s="0" type="r" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="9" recv="11" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="59" send="11" recv="9" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="60" send="9" recv="11" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="61" send="11" recv="9" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="62" send="-1" recv="2" chan="8">
   <step s="0" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="63" send="2" recv="-1" chan="9">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="64" send="-1" recv="2" chan="10">
   <step s="0" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="65" send="2" recv="-1" chan="11">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="66" send="-1" recv="2" chan="12">
   <step s="0" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="67" send="2" recv="-1" chan="13">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="68" send="-1" recv="2" chan="14">
   <step s="0" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="69" send="2" recv="-1" chan="15">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="70" send="12" recv="8" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="12" recv="8" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="12" recv="8" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="12" recv="8" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="11" i_chunks="8" o_chunks="128" s_chunks="0">
  <tb id="0" send="-1" recv="3" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="3" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="-1" recv="3" chan="2">
   <step s="0" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="3" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="-1" recv="3" chan="4">
   <step s="0" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="3" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="-1" recv="3" chan="6">
   <step s="0" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="3" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="13" recv="9" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="13" recv="9" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="10" recv="12" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="64" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="10" recv="12" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="12" recv="10" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="12" recv="10" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="8" recv="14" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="8" recv="14" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="9" recv="13" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="9" recv="13" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="15" recv="15" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="15" recv="15" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="14" recv="8" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="14" recv="8" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="1" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="9" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="10" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="13" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="14" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="16" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="88" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="15" recv="15" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="15" recv="15" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="14" recv="8" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="14" recv="8" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="8" recv="14" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="8" recv="14" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="12" recv="10" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="5" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="34" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="8" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="36" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="24" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="37" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="4" dstbuf="o" dstoff="92" cnt="1" depid="39" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="13" recv="9" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="13" recv="9" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="10" recv="12" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="9" recv="13" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="3" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="22" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="25" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="26" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="12" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="30" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="2" dstbuf="o" dstoff="90" cnt="1" depid="31" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="9" recv="13" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="65" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="43" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="53" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="72" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="40" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="68" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="7" dstbuf="o" dstoff="95" cnt="1" depid="51" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="15" recv="15" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="15" recv="15" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="10" recv="12" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="9" recv="13" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="9" recv="13" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="8" recv="14" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="8" recv="14" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="12" recv="10" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="15" recv="15" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="15" recv="15" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="10" recv="12" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="8" recv="14" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="8" recv="14" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="12" recv="10" chan="8">
   <step s="0" type="r" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="9" recv="13" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="7" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="42" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="44" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="29" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="45" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="20" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="6" dstbuf="o" dstoff="94" cnt="1" depid="41" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="9" recv="13" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="61" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="23" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="71" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="15" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="55" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="73" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="3" dstbuf="o" dstoff="91" cnt="1" depid="56" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="10" recv="12" chan="8">
   <step s="0" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="12" recv="10" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="12" recv="10" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="63" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="35" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="66" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="54" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="70" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="17" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="5" dstbuf="o" dstoff="93" cnt="1" depid="46" deps="0" hasdep="0"/>
   <step s="8" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="9" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="10" recv="12" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="10" recv="12" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="12" recv="10" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="10" recv="12" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="12" recv="10" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="-1" recv="3" chan="8">
   <step s="0" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="59" send="3" recv="-1" chan="9">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="60" send="-1" recv="3" chan="10">
   <step s="0" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="61" send="3" recv="-1" chan="11">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="62" send="-1" recv="3" chan="12">
   <step s="0" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="63" send="3" recv="-1" chan="13">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="64" send="-1" recv="3" chan="14">
   <step s="0" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="65" send="3" recv="-1" chan="15">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="66" send="13" recv="9" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="67" send="13" recv="9" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="68" send="14" recv="8" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="69" send="14" recv="8" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="59" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="11" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="57" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="27" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="38" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="1" dstbuf="o" dstoff="89" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="70" send="14" recv="8" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="14" recv="8" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="13" recv="9" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="13" recv="9" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="12" i_chunks="8" o_chunks="128" s_chunks="0">
  <tb id="0" send="-1" recv="4" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="4" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="-1" recv="4" chan="2">
   <step s="0" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="4" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="-1" recv="4" chan="4">
   <step s="0" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="4" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="-1" recv="4" chan="6">
   <step s="0" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="4" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="14" recv="10" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="14" recv="10" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="11" recv="13" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="64" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="11" recv="13" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="13" recv="11" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="13" recv="11" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="9" recv="15" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="9" recv="15" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="10" recv="14" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="10" recv="14" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="8" recv="8" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="8" recv="8" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="15" recv="9" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="15" recv="9" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="1" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="9" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="10" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="13" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="14" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="16" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="96" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="8" recv="8" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="8" recv="8" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="15" recv="9" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="59" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="36" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="11" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="57" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="66" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="68" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="1" dstbuf="o" dstoff="97" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="15" recv="9" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="9" recv="15" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="9" recv="15" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="13" recv="11" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="5" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="35" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="37" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="38" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="40" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="17" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="4" dstbuf="o" dstoff="100" cnt="1" depid="27" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="62" deps="0" hasdep="0"/>
  </tb>
  <tb id="29" send="14" recv="10" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="14" recv="10" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="11" recv="13" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="10" recv="14" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="3" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="23" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="25" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="26" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="12" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="30" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="2" dstbuf="o" dstoff="98" cnt="1" depid="31" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="10" recv="14" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="7" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="43" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="44" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="46" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="15" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="48" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="6" dstbuf="o" dstoff="102" cnt="1" depid="41" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="8" recv="8" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="8" recv="8" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="14" recv="10" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="14" recv="10" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="11" recv="13" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="15" recv="9" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="15" recv="9" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="13" recv="11" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="8" recv="8" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="8" recv="8" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="11" recv="13" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="14" recv="10" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="14" recv="10" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="15" recv="9" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="15" recv="9" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="13" recv="11" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="11" recv="13" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="13" recv="11" chan="8">
   <step s="0" type="s" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="13" recv="11" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="63" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="34" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="8" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="54" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="47" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="69" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="5" dstbuf="o" dstoff="101" cnt="1" depid="71" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="11" recv="13" chan="8">
   <step s="0" type="r" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="11" recv="13" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="13" recv="11" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="11" recv="13" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="13" recv="11" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="-1" recv="4" chan="8">
   <step s="0" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="59" send="4" recv="-1" chan="9">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="60" send="-1" recv="4" chan="10">
   <step s="0" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="61" send="4" recv="-1" chan="11">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="62" send="-1" recv="4" chan="12">
   <step s="0" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="63" send="4" recv="-1" chan="13">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="64" send="-1" recv="4" chan="14">
   <step s="0" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="65" send="4" recv="-1" chan="15">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="66" send="9" recv="15" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="67" send="9" recv="15" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="68" send="10" recv="14" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="69" send="10" recv="14" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="70" send="9" recv="15" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="9" recv="15" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="10" recv="14" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="61" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="22" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="20" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="70" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="49" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="45" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="3" dstbuf="o" dstoff="99" cnt="1" depid="50" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="10" recv="14" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="65" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="42" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="56" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="29" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="67" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="39" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="7" dstbuf="o" dstoff="103" cnt="1" depid="55" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="13" i_chunks="8" o_chunks="128" s_chunks="0">
  <tb id="0" send="-1" recv="5" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="5" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="-1" recv="5" chan="2">
   <step s="0" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="5" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="-1" recv="5" chan="4">
   <step s="0" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="5" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="-1" recv="5" chan="6">
   <step s="0" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="5" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="15" recv="11" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="15" recv="11" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="12" recv="14" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="68" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="12" recv="14" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="14" recv="12" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="14" recv="12" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="10" recv="8" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="10" recv="8" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="11" recv="15" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="11" recv="15" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="9" recv="9" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="9" recv="9" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="8" recv="10" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="8" recv="10" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="1" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="9" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="10" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="13" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="15" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="16" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="104" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="9" recv="9" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="9" recv="9" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="8" recv="10" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="8" recv="10" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="10" recv="8" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="10" recv="8" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="14" recv="12" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="5" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="35" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="37" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="38" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="40" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="17" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="4" dstbuf="o" dstoff="108" cnt="1" depid="42" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="64" deps="0" hasdep="0"/>
  </tb>
  <tb id="29" send="15" recv="11" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="15" recv="11" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="12" recv="14" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="11" recv="15" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="3" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="23" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="25" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="27" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="12" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="30" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="2" dstbuf="o" dstoff="106" cnt="1" depid="31" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="11" recv="15" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="7" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="45" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="46" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="48" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="50" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="52" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="6" dstbuf="o" dstoff="110" cnt="1" depid="43" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="9" recv="9" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="9" recv="9" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="15" recv="11" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="15" recv="11" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="12" recv="14" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="8" recv="10" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="8" recv="10" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="10" recv="8" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="10" recv="8" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="14" recv="12" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="9" recv="9" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="9" recv="9" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="12" recv="14" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="15" recv="11" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="15" recv="11" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="10" recv="8" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="10" recv="8" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="8" recv="10" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="63" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="36" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="11" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="61" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="26" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="70" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="1" dstbuf="o" dstoff="105" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="8" recv="10" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="14" recv="12" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="12" recv="14" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="14" recv="12" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="14" recv="12" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="67" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="34" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="8" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="58" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="24" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="71" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="5" dstbuf="o" dstoff="109" cnt="1" depid="49" deps="0" hasdep="0"/>
   <step s="8" type="s" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="9" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="12" recv="14" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="12" recv="14" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="59" send="14" recv="12" chan="7">
   <step s="0" type="r" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="60" send="12" recv="14" chan="7">
   <step s="0" type="r" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="61" send="14" recv="12" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="62" send="-1" recv="5" chan="8">
   <step s="0" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="63" send="5" recv="-1" chan="9">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="64" send="-1" recv="5" chan="10">
   <step s="0" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="65" send="5" recv="-1" chan="11">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="66" send="-1" recv="5" chan="12">
   <step s="0" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="67" send="5" recv="-1" chan="13">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="68" send="-1" recv="5" chan="14">
   <step s="0" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="69" send="5" recv="-1" chan="15">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="70" send="11" recv="15" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="11" recv="15" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="11" recv="15" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="65" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="22" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="39" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="14" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="53" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="47" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="3" dstbuf="o" dstoff="107" cnt="1" depid="54" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="11" recv="15" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="69" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="44" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="57" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="29" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="41" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="20" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="7" dstbuf="o" dstoff="111" cnt="1" depid="55" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="14" i_chunks="8" o_chunks="128" s_chunks="0">
  <tb id="0" send="-1" recv="6" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="6" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="-1" recv="6" chan="2">
   <step s="0" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="6" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="-1" recv="6" chan="4">
   <step s="0" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="6" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="-1" recv="6" chan="6">
   <step s="0" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="6" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="8" recv="12" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="8" recv="12" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="13" recv="15" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="122" dstbuf="o" dstoff="122" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="13" recv="15" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="120" dstbuf="o" dstoff="120" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="66" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="15" recv="13" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="15" recv="13" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="11" recv="9" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="11" recv="9" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="12" recv="8" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="12" recv="8" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="10" recv="10" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="10" recv="10" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="9" recv="11" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="9" recv="11" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="1" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="9" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="10" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="13" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="15" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="17" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="112" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="10" recv="10" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="10" recv="10" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="9" recv="11" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="63" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="71" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="11" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="61" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="47" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="39" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="1" dstbuf="o" dstoff="113" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="9" recv="11" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="11" recv="9" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="11" recv="9" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="15" recv="13" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="5" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="35" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="8" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="36" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="38" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="40" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="4" dstbuf="o" dstoff="116" cnt="1" depid="42" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="64" deps="0" hasdep="0"/>
  </tb>
  <tb id="29" send="8" recv="12" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="8" recv="12" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="13" recv="15" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="124" dstbuf="o" dstoff="124" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="12" recv="8" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="69" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="44" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="54" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="72" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="14" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="37" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="7" dstbuf="o" dstoff="119" cnt="1" depid="51" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="12" recv="8" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="3" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="23" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="25" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="27" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="12" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="30" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="2" dstbuf="o" dstoff="114" cnt="1" depid="31" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="10" recv="10" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="10" recv="10" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="13" recv="15" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="126" dstbuf="o" dstoff="126" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="9" recv="11" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="9" recv="11" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="12" recv="8" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="12" recv="8" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="11" recv="9" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="11" recv="9" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="15" recv="13" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="10" recv="10" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="10" recv="10" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="13" recv="15" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="11" recv="9" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="11" recv="9" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="9" recv="11" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="9" recv="11" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="15" recv="13" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="12" recv="8" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="65" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="22" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="20" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="41" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="59" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="73" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="3" dstbuf="o" dstoff="115" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="12" recv="8" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="7" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="45" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="46" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="29" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="48" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="50" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="6" dstbuf="o" dstoff="118" cnt="1" depid="43" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="13" recv="15" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="125" dstbuf="o" dstoff="125" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="15" recv="13" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="67" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="34" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="70" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="57" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="49" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="16" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="5" dstbuf="o" dstoff="117" cnt="1" depid="26" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="15" recv="13" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="13" recv="15" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="127" dstbuf="o" dstoff="127" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="13" recv="15" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="123" dstbuf="o" dstoff="123" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="59" send="15" recv="13" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="60" send="13" recv="15" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="121" dstbuf="o" dstoff="121" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="61" send="15" recv="13" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="62" send="-1" recv="6" chan="8">
   <step s="0" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="63" send="6" recv="-1" chan="9">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="64" send="-1" recv="6" chan="10">
   <step s="0" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="65" send="6" recv="-1" chan="11">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="66" send="-1" recv="6" chan="12">
   <step s="0" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="67" send="6" recv="-1" chan="13">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="68" send="-1" recv="6" chan="14">
   <step s="0" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="69" send="6" recv="-1" chan="15">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="70" send="8" recv="12" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="66" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="8" recv="12" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="8" recv="12" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="68" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="8" recv="12" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="15" i_chunks="8" o_chunks="128" s_chunks="0">
  <tb id="0" send="-1" recv="7" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="7" recv="-1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="-1" recv="7" chan="2">
   <step s="0" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="7" recv="-1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="4" send="-1" recv="7" chan="4">
   <step s="0" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="5" send="7" recv="-1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="6" send="-1" recv="7" chan="6">
   <step s="0" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="7" send="7" recv="-1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="8" send="9" recv="13" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="104" dstbuf="o" dstoff="104" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="9" recv="13" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="108" dstbuf="o" dstoff="108" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="14" recv="8" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="64" dstbuf="o" dstoff="64" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="14" recv="8" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="68" dstbuf="o" dstoff="68" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="8" recv="14" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="112" dstbuf="o" dstoff="112" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="8" recv="14" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="113" dstbuf="o" dstoff="113" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="12" recv="10" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="80" dstbuf="o" dstoff="80" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="12" recv="10" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="83" dstbuf="o" dstoff="83" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="13" recv="9" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="72" dstbuf="o" dstoff="72" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="13" recv="9" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="77" dstbuf="o" dstoff="77" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="11" recv="11" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="88" dstbuf="o" dstoff="88" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="11" recv="11" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="89" dstbuf="o" dstoff="89" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="10" recv="12" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="96" dstbuf="o" dstoff="96" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="10" recv="12" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="1" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="9" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="11" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="13" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="15" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="17" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="120" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="102" dstbuf="o" dstoff="102" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="11" recv="11" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="90" dstbuf="o" dstoff="90" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="11" recv="11" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="91" dstbuf="o" dstoff="91" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="10" recv="12" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="98" dstbuf="o" dstoff="98" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="10" recv="12" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="100" dstbuf="o" dstoff="100" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="12" recv="10" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="82" dstbuf="o" dstoff="82" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="12" recv="10" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="81" dstbuf="o" dstoff="81" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="8" recv="14" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="5" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="36" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="8" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="37" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="24" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="39" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="4" dstbuf="o" dstoff="124" cnt="1" depid="41" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="114" dstbuf="o" dstoff="114" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="60" deps="0" hasdep="0"/>
  </tb>
  <tb id="29" send="9" recv="13" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="106" dstbuf="o" dstoff="106" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="9" recv="13" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="110" dstbuf="o" dstoff="110" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="14" recv="8" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="66" dstbuf="o" dstoff="66" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="14" recv="8" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="70" dstbuf="o" dstoff="70" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="13" recv="9" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="65" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="43" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="55" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="72" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="40" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="68" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="7" dstbuf="o" dstoff="127" cnt="1" depid="53" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="74" dstbuf="o" dstoff="74" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="13" recv="9" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="3" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="23" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="25" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="27" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="12" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="30" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="2" dstbuf="o" dstoff="122" cnt="1" depid="32" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="79" dstbuf="o" dstoff="79" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="11" recv="11" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="92" dstbuf="o" dstoff="92" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="11" recv="11" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="93" dstbuf="o" dstoff="93" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="14" recv="8" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="13" recv="9" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="76" dstbuf="o" dstoff="76" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="13" recv="9" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="73" dstbuf="o" dstoff="73" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="12" recv="10" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="84" dstbuf="o" dstoff="84" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="12" recv="10" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="87" dstbuf="o" dstoff="87" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="8" recv="14" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="116" dstbuf="o" dstoff="116" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="11" recv="11" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="94" dstbuf="o" dstoff="94" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="11" recv="11" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="95" dstbuf="o" dstoff="95" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="14" recv="8" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="71" dstbuf="o" dstoff="71" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="12" recv="10" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="86" dstbuf="o" dstoff="86" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="47" send="12" recv="10" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="85" dstbuf="o" dstoff="85" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="8" recv="14" chan="3">
   <step s="0" type="r" srcbuf="o" srcoff="118" dstbuf="o" dstoff="118" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="13" recv="9" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="61" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="22" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="71" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="14" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="56" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="73" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="3" dstbuf="o" dstoff="123" cnt="1" depid="10" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="78" dstbuf="o" dstoff="78" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="13" recv="9" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="7" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="44" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="45" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="29" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="47" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="20" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="6" dstbuf="o" dstoff="126" cnt="1" depid="42" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="75" dstbuf="o" dstoff="75" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="51" send="14" recv="8" chan="3">
   <step s="0" type="r" srcbuf="o" srcoff="69" dstbuf="o" dstoff="69" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="s" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="52" send="8" recv="14" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="63" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="35" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="66" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="54" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="70" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="16" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="5" dstbuf="o" dstoff="125" cnt="1" depid="46" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="119" dstbuf="o" dstoff="119" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="8" recv="14" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="117" dstbuf="o" dstoff="117" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="14" recv="8" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="67" dstbuf="o" dstoff="67" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="14" recv="8" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="65" dstbuf="o" dstoff="65" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="4" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="56" send="8" recv="14" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="s" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="6" deps="0" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="57" send="8" recv="14" chan="8">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="115" dstbuf="o" dstoff="115" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="58" send="-1" recv="7" chan="8">
   <step s="0" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="59" send="7" recv="-1" chan="9">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="60" send="-1" recv="7" chan="10">
   <step s="0" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="61" send="7" recv="-1" chan="11">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="62" send="-1" recv="7" chan="12">
   <step s="0" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="63" send="7" recv="-1" chan="13">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="64" send="-1" recv="7" chan="14">
   <step s="0" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="65" send="7" recv="-1" chan="15">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="66" send="9" recv="13" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="105" dstbuf="o" dstoff="105" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="67" send="9" recv="13" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="109" dstbuf="o" dstoff="109" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="68" send="10" recv="12" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="97" dstbuf="o" dstoff="97" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="69" send="10" recv="12" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="59" deps="0" hasdep="0"/>
   <step s="2" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="67" deps="0" hasdep="0"/>
   <step s="3" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="31" deps="0" hasdep="0"/>
   <step s="4" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="57" deps="0" hasdep="0"/>
   <step s="5" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="26" deps="0" hasdep="0"/>
   <step s="6" type="nop" srcbuf="i" srcoff="-1" dstbuf="o" dstoff="-1" cnt="0" depid="38" deps="0" hasdep="0"/>
   <step s="7" type="cpy" srcbuf="i" srcoff="1" dstbuf="o" dstoff="121" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="8" type="r" srcbuf="o" srcoff="103" dstbuf="o" dstoff="103" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="9" type="s" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="58" deps="0" hasdep="0"/>
   <step s="10" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="70" send="10" recv="12" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="99" dstbuf="o" dstoff="99" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="62" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="71" send="10" recv="12" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="101" dstbuf="o" dstoff="101" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="72" send="9" recv="13" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="107" dstbuf="o" dstoff="107" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="64" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="73" send="9" recv="13" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="111" dstbuf="o" dstoff="111" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="60" deps="0" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
</algo>
