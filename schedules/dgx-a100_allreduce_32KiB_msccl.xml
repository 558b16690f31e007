<algo name="flowcoll-allreduce-dgx-a100" proto="LL" nchannels="8" nchunksperloop="64" ngpus="8" coll="allreduce" inplace="1" outofplace="0" minBytes="8192" maxBytes="131073">
 <gpu id="0" i_chunks="64" o_chunks="64" s_chunks="24">
  <tb id="0" send="2" recv="6" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="2" recv="6" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="2" dstbuf="s" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="26" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="3" recv="5" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="8" dstbuf="s" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="3" recv="5" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="15" dstbuf="s" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="42" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="38" deps="0" hasdep="0"/>
  </tb>
  <tb id="4" send="1" recv="7" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="8" dstbuf="s" dstoff="8" cnt="1" depid="2" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="1" recv="7" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="11" dstbuf="s" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="16" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="7" recv="1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="9" dstbuf="s" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="7" recv="1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="23" dstbuf="s" dstoff="23" cnt="1" depid="52" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="23" dstbuf="s" dstoff="22" cnt="1" depid="33" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="22" dstbuf="o" dstoff="7" cnt="1" depid="47" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="44" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="6" recv="2" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="0" dstbuf="s" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="6" recv="2" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="17" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="46" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="4" recv="4" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="0" dstbuf="s" dstoff="0" cnt="1" depid="8" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="4" recv="4" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="4" dstbuf="s" dstoff="4" cnt="1" depid="27" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="4" dstbuf="o" dstoff="1" cnt="1" depid="50" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="5" recv="3" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="9" dstbuf="s" dstoff="9" cnt="1" depid="6" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="9" dstbuf="s" dstoff="8" cnt="1" depid="4" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="8" dstbuf="o" dstoff="0" cnt="1" depid="10" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="5" recv="3" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="19" dstbuf="s" dstoff="19" cnt="1" depid="51" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="19" dstbuf="s" dstoff="18" cnt="1" depid="35" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="18" dstbuf="o" dstoff="3" cnt="1" depid="41" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="45" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="3" recv="5" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="10" dstbuf="s" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="3" recv="5" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="12" dstbuf="s" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="32" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="7" recv="1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="10" dstbuf="s" dstoff="10" cnt="1" depid="14" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="17" send="7" recv="1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="21" dstbuf="s" dstoff="21" cnt="1" depid="39" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="21" dstbuf="s" dstoff="20" cnt="1" depid="48" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="20" dstbuf="o" dstoff="5" cnt="1" depid="31" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="5" recv="3" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="11" dstbuf="s" dstoff="11" cnt="1" depid="5" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="11" dstbuf="s" dstoff="10" cnt="1" depid="16" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="10" dstbuf="o" dstoff="2" cnt="1" depid="24" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="14" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="5" recv="3" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="17" dstbuf="s" dstoff="17" cnt="1" depid="43" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="17" dstbuf="s" dstoff="16" cnt="1" depid="55" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="16" dstbuf="o" dstoff="1" cnt="1" depid="11" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="49" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="2" recv="6" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="24" deps="0" hasdep="0"/>
  </tb>
  <tb id="21" send="2" recv="6" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="3" dstbuf="s" dstoff="3" cnt="1" depid="40" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="3" dstbuf="o" dstoff="6" cnt="1" depid="36" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="42" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="4" recv="4" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="1" dstbuf="s" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="4" recv="4" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="5" dstbuf="s" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="6" recv="2" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="1" dstbuf="s" dstoff="1" cnt="1" depid="22" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="1" dstbuf="o" dstoff="2" cnt="1" depid="20" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="6" recv="2" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="7" dstbuf="s" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="7" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="47" deps="0" hasdep="0"/>
  </tb>
  <tb id="26" send="6" recv="2" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="27" send="6" recv="2" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="4" dstbuf="s" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="50" deps="0" hasdep="0"/>
  </tb>
  <tb id="28" send="1" recv="7" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="12" dstbuf="s" dstoff="12" cnt="1" depid="15" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="1" recv="7" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="14" dstbuf="s" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="42" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="4" recv="4" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="2" dstbuf="s" dstoff="2" cnt="1" depid="1" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="2" dstbuf="o" dstoff="4" cnt="1" depid="26" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="4" recv="4" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="6" dstbuf="s" dstoff="6" cnt="1" depid="46" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="6" dstbuf="o" dstoff="5" cnt="1" depid="9" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="17" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="5" recv="3" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="13" dstbuf="s" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="15" deps="0" hasdep="0"/>
  </tb>
  <tb id="33" send="5" recv="3" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="22" dstbuf="s" dstoff="22" cnt="1" depid="44" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="7" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="52" deps="0" hasdep="0"/>
  </tb>
  <tb id="34" send="7" recv="1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="13" dstbuf="s" dstoff="13" cnt="1" depid="32" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="13" dstbuf="s" dstoff="12" cnt="1" depid="28" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="12" dstbuf="o" dstoff="4" cnt="1" depid="30" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="35" send="7" recv="1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="18" dstbuf="s" dstoff="18" cnt="1" depid="45" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="51" deps="0" hasdep="0"/>
  </tb>
  <tb id="36" send="4" recv="4" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="42" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="4" recv="4" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="7" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="5" recv="3" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="14" dstbuf="s" dstoff="14" cnt="1" depid="29" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="42" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="39" send="5" recv="3" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="21" dstbuf="s" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="17" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="54" deps="0" hasdep="0"/>
  </tb>
  <tb id="40" send="6" recv="2" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="3" dstbuf="s" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="42" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
  <tb id="41" send="6" recv="2" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="5" dstbuf="s" dstoff="5" cnt="1" depid="23" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="5" dstbuf="o" dstoff="3" cnt="1" depid="53" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="7" recv="1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="15" dstbuf="s" dstoff="15" cnt="1" depid="3" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="15" dstbuf="s" dstoff="14" cnt="1" depid="38" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="14" dstbuf="o" dstoff="6" cnt="1" depid="21" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="29" deps="0" hasdep="0"/>
  </tb>
  <tb id="43" send="7" recv="1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="17" dstbuf="s" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="55" deps="0" hasdep="0"/>
  </tb>
  <tb id="44" send="1" recv="7" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="22" dstbuf="s" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="7" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="3" recv="5" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="18" dstbuf="s" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="2" recv="6" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="6" dstbuf="s" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="17" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="9" deps="0" hasdep="0"/>
  </tb>
  <tb id="47" send="2" recv="6" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="7" dstbuf="s" dstoff="7" cnt="1" depid="25" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="37" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="7" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="1" recv="7" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="20" dstbuf="s" dstoff="20" cnt="1" depid="54" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="17" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="3" recv="5" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="16" dstbuf="s" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="2" recv="6" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="27" deps="0" hasdep="0"/>
  </tb>
  <tb id="51" send="1" recv="7" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="19" dstbuf="s" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="35" deps="0" hasdep="0"/>
  </tb>
  <tb id="52" send="3" recv="5" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="23" dstbuf="s" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="7" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="33" deps="0" hasdep="0"/>
  </tb>
  <tb id="53" send="2" recv="6" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="41" deps="0" hasdep="0"/>
  </tb>
  <tb id="54" send="3" recv="5" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="20" dstbuf="s" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="17" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="39" deps="0" hasdep="0"/>
  </tb>
  <tb id="55" send="1" recv="7" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="16" dstbuf="s" dstoff="16" cnt="1" depid="49" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="43" deps="0" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="1" i_chunks="64" o_chunks="64" s_chunks="24">
  <tb id="0" send="3" recv="7" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="3" recv="7" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="2" dstbuf="s" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="26" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="4" recv="6" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="8" dstbuf="s" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="4" recv="6" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="18" dstbuf="s" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="33" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="2" recv="0" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="8" dstbuf="s" dstoff="8" cnt="1" depid="2" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="2" recv="0" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="14" dstbuf="s" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="6" send="0" recv="2" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="10" dstbuf="s" dstoff="10" cnt="1" depid="14" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="16" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="0" recv="2" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="9" dstbuf="s" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="7" recv="3" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="0" dstbuf="s" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="7" recv="3" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="55" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="44" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="5" recv="5" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="0" dstbuf="s" dstoff="0" cnt="1" depid="8" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="0" dstbuf="o" dstoff="8" cnt="1" depid="0" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="5" recv="5" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="4" dstbuf="s" dstoff="4" cnt="1" depid="27" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="4" dstbuf="o" dstoff="9" cnt="1" depid="46" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="39" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="6" recv="4" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="9" dstbuf="s" dstoff="9" cnt="1" depid="7" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="9" dstbuf="s" dstoff="8" cnt="1" depid="4" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="10" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="6" recv="4" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="22" dstbuf="s" dstoff="22" cnt="1" depid="49" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="54" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="29" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="4" recv="6" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="10" dstbuf="s" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="4" recv="6" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="16" dstbuf="s" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="39" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="2" recv="0" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="11" dstbuf="s" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="17" send="2" recv="0" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="12" dstbuf="s" dstoff="12" cnt="1" depid="28" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="6" recv="4" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="11" dstbuf="s" dstoff="11" cnt="1" depid="16" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="11" dstbuf="s" dstoff="10" cnt="1" depid="6" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="24" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="14" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="6" recv="4" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="21" dstbuf="s" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="55" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="43" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="3" recv="7" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="24" deps="0" hasdep="0"/>
  </tb>
  <tb id="21" send="3" recv="7" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="3" dstbuf="s" dstoff="3" cnt="1" depid="40" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="3" dstbuf="o" dstoff="14" cnt="1" depid="36" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="5" recv="5" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="1" dstbuf="s" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="5" recv="5" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="5" dstbuf="s" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="33" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="7" recv="3" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="1" dstbuf="s" dstoff="1" cnt="1" depid="22" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="1" dstbuf="o" dstoff="10" cnt="1" depid="20" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="25" send="7" recv="3" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="7" dstbuf="s" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="54" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="45" deps="0" hasdep="0"/>
  </tb>
  <tb id="26" send="7" recv="3" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="27" send="7" recv="3" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="4" dstbuf="s" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="39" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="46" deps="0" hasdep="0"/>
  </tb>
  <tb id="28" send="4" recv="6" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="12" dstbuf="s" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="32" deps="0" hasdep="0"/>
  </tb>
  <tb id="29" send="4" recv="6" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="23" dstbuf="s" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="54" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="13" deps="0" hasdep="0"/>
  </tb>
  <tb id="30" send="5" recv="5" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="2" dstbuf="s" dstoff="2" cnt="1" depid="1" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="2" dstbuf="o" dstoff="12" cnt="1" depid="26" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="5" recv="5" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="6" dstbuf="s" dstoff="6" cnt="1" depid="44" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="6" dstbuf="o" dstoff="13" cnt="1" depid="9" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="55" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="6" recv="4" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="13" dstbuf="s" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="28" deps="0" hasdep="0"/>
  </tb>
  <tb id="33" send="6" recv="4" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="19" dstbuf="s" dstoff="19" cnt="1" depid="52" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="19" dstbuf="s" dstoff="18" cnt="1" depid="50" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="18" dstbuf="o" dstoff="11" cnt="1" depid="41" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="34" send="0" recv="2" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="15" dstbuf="s" dstoff="15" cnt="1" depid="42" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="15" dstbuf="s" dstoff="14" cnt="1" depid="38" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="21" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="35" send="0" recv="2" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="13" dstbuf="s" dstoff="13" cnt="1" depid="32" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="13" dstbuf="s" dstoff="12" cnt="1" depid="17" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="30" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="5" recv="5" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="5" recv="5" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="54" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="6" recv="4" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="14" dstbuf="s" dstoff="14" cnt="1" depid="5" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="42" deps="0" hasdep="0"/>
  </tb>
  <tb id="39" send="6" recv="4" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="17" dstbuf="s" dstoff="17" cnt="1" depid="51" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="17" dstbuf="s" dstoff="16" cnt="1" depid="48" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="16" dstbuf="o" dstoff="9" cnt="1" depid="11" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="15" deps="0" hasdep="0"/>
  </tb>
  <tb id="40" send="7" recv="3" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="3" dstbuf="s" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
  <tb id="41" send="7" recv="3" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="5" dstbuf="s" dstoff="5" cnt="1" depid="23" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="5" dstbuf="o" dstoff="11" cnt="1" depid="47" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="33" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="4" recv="6" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="15" dstbuf="s" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="38" deps="0" hasdep="0"/>
  </tb>
  <tb id="43" send="4" recv="6" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="20" dstbuf="s" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="55" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="44" send="3" recv="7" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="6" dstbuf="s" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="55" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="9" deps="0" hasdep="0"/>
  </tb>
  <tb id="45" send="3" recv="7" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="7" dstbuf="s" dstoff="7" cnt="1" depid="25" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="7" dstbuf="o" dstoff="15" cnt="1" depid="37" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="54" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="3" recv="7" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="39" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="27" deps="0" hasdep="0"/>
  </tb>
  <tb id="47" send="3" recv="7" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="33" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="41" deps="0" hasdep="0"/>
  </tb>
  <tb id="48" send="2" recv="0" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="16" dstbuf="s" dstoff="16" cnt="1" depid="15" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="39" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="51" deps="0" hasdep="0"/>
  </tb>
  <tb id="49" send="2" recv="0" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="22" dstbuf="s" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="54" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="0" recv="2" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="18" dstbuf="s" dstoff="18" cnt="1" depid="3" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="33" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="52" deps="0" hasdep="0"/>
  </tb>
  <tb id="51" send="0" recv="2" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="17" dstbuf="s" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="39" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="48" deps="0" hasdep="0"/>
  </tb>
  <tb id="52" send="2" recv="0" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="19" dstbuf="s" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="33" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="50" deps="0" hasdep="0"/>
  </tb>
  <tb id="53" send="2" recv="0" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="20" dstbuf="s" dstoff="20" cnt="1" depid="43" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="55" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="0" recv="2" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="23" dstbuf="s" dstoff="23" cnt="1" depid="29" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="23" dstbuf="s" dstoff="22" cnt="1" depid="13" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="22" dstbuf="o" dstoff="15" cnt="1" depid="45" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="49" deps="0" hasdep="0"/>
  </tb>
  <tb id="55" send="0" recv="2" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="21" dstbuf="s" dstoff="21" cnt="1" depid="19" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="21" dstbuf="s" dstoff="20" cnt="1" depid="53" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="20" dstbuf="o" dstoff="13" cnt="1" depid="31" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="2" i_chunks="64" o_chunks="64" s_chunks="24">
  <tb id="0" send="4" recv="0" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="9" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="4" recv="0" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="6" dstbuf="s" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="52" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="44" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="5" recv="7" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="8" dstbuf="s" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="5" recv="7" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="23" dstbuf="s" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="50" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="35" deps="0" hasdep="0"/>
  </tb>
  <tb id="4" send="3" recv="1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="8" dstbuf="s" dstoff="8" cnt="1" depid="2" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="3" recv="1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="11" dstbuf="s" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="1" recv="3" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="15" dstbuf="s" dstoff="15" cnt="1" depid="40" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="15" dstbuf="s" dstoff="14" cnt="1" depid="38" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="14" dstbuf="o" dstoff="22" cnt="1" depid="42" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="29" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="1" recv="3" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="9" dstbuf="s" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="0" recv="4" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="30" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="0" recv="4" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="0" dstbuf="s" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="6" recv="6" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="0" dstbuf="s" dstoff="0" cnt="1" depid="9" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="0" dstbuf="o" dstoff="16" cnt="1" depid="0" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="6" recv="6" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="4" dstbuf="s" dstoff="4" cnt="1" depid="46" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="4" dstbuf="o" dstoff="17" cnt="1" depid="31" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="7" recv="5" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="9" dstbuf="s" dstoff="9" cnt="1" depid="7" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="9" dstbuf="s" dstoff="8" cnt="1" depid="4" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="8" dstbuf="o" dstoff="16" cnt="1" depid="10" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="7" recv="5" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="19" dstbuf="s" dstoff="19" cnt="1" depid="49" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="19" dstbuf="s" dstoff="18" cnt="1" depid="53" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="18" dstbuf="o" dstoff="19" cnt="1" depid="47" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="27" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="5" recv="7" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="10" dstbuf="s" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="5" recv="7" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="20" dstbuf="s" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="52" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="39" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="1" recv="3" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="13" dstbuf="s" dstoff="13" cnt="1" depid="34" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="13" dstbuf="s" dstoff="12" cnt="1" depid="28" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="12" dstbuf="o" dstoff="20" cnt="1" depid="32" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="1" recv="3" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="10" dstbuf="s" dstoff="10" cnt="1" depid="14" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="18" send="7" recv="5" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="11" dstbuf="s" dstoff="11" cnt="1" depid="5" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="11" dstbuf="s" dstoff="10" cnt="1" depid="17" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="10" dstbuf="o" dstoff="18" cnt="1" depid="25" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="14" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="7" recv="5" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="17" dstbuf="s" dstoff="17" cnt="1" depid="51" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="17" dstbuf="s" dstoff="16" cnt="1" depid="48" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="16" dstbuf="o" dstoff="17" cnt="1" depid="11" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="41" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="4" recv="0" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="25" deps="0" hasdep="0"/>
  </tb>
  <tb id="21" send="4" recv="0" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="7" dstbuf="s" dstoff="7" cnt="1" depid="45" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="7" dstbuf="o" dstoff="23" cnt="1" depid="37" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="50" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="6" recv="6" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="1" dstbuf="s" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="6" recv="6" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="5" dstbuf="s" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="0" recv="4" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="3" dstbuf="s" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="42" deps="0" hasdep="0"/>
  </tb>
  <tb id="25" send="0" recv="4" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="1" dstbuf="s" dstoff="1" cnt="1" depid="22" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="1" dstbuf="o" dstoff="18" cnt="1" depid="20" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="5" recv="7" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="12" dstbuf="s" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="34" deps="0" hasdep="0"/>
  </tb>
  <tb id="27" send="5" recv="7" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="18" dstbuf="s" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="28" send="3" recv="1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="12" dstbuf="s" dstoff="12" cnt="1" depid="26" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="3" recv="1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="14" dstbuf="s" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="4" recv="0" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="2" dstbuf="s" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="31" send="4" recv="0" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="46" deps="0" hasdep="0"/>
  </tb>
  <tb id="32" send="6" recv="6" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="2" dstbuf="s" dstoff="2" cnt="1" depid="30" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="2" dstbuf="o" dstoff="20" cnt="1" depid="8" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="6" recv="6" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="6" dstbuf="s" dstoff="6" cnt="1" depid="1" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="6" dstbuf="o" dstoff="21" cnt="1" depid="44" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="52" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="7" recv="5" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="13" dstbuf="s" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="26" deps="0" hasdep="0"/>
  </tb>
  <tb id="35" send="7" recv="5" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="22" dstbuf="s" dstoff="22" cnt="1" depid="55" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="50" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="36" send="6" recv="6" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="6" recv="6" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="50" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="7" recv="5" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="14" dstbuf="s" dstoff="14" cnt="1" depid="29" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="40" deps="0" hasdep="0"/>
  </tb>
  <tb id="39" send="7" recv="5" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="21" dstbuf="s" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="52" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="15" deps="0" hasdep="0"/>
  </tb>
  <tb id="40" send="5" recv="7" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="15" dstbuf="s" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="38" deps="0" hasdep="0"/>
  </tb>
  <tb id="41" send="5" recv="7" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="16" dstbuf="s" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="42" send="4" recv="0" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="3" dstbuf="s" dstoff="3" cnt="1" depid="24" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="3" dstbuf="o" dstoff="22" cnt="1" depid="36" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="4" recv="0" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="47" deps="0" hasdep="0"/>
  </tb>
  <tb id="44" send="0" recv="4" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="52" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="45" send="0" recv="4" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="7" dstbuf="s" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="50" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
  <tb id="46" send="0" recv="4" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="4" dstbuf="s" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="31" deps="0" hasdep="0"/>
  </tb>
  <tb id="47" send="0" recv="4" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="5" dstbuf="s" dstoff="5" cnt="1" depid="23" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="5" dstbuf="o" dstoff="19" cnt="1" depid="43" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="3" recv="1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="16" dstbuf="s" dstoff="16" cnt="1" depid="41" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="51" deps="0" hasdep="0"/>
  </tb>
  <tb id="49" send="3" recv="1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="19" dstbuf="s" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="53" deps="0" hasdep="0"/>
  </tb>
  <tb id="50" send="1" recv="3" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="23" dstbuf="s" dstoff="23" cnt="1" depid="3" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="23" dstbuf="s" dstoff="22" cnt="1" depid="35" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="22" dstbuf="o" dstoff="23" cnt="1" depid="21" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="55" deps="0" hasdep="0"/>
  </tb>
  <tb id="51" send="1" recv="3" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="17" dstbuf="s" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="48" deps="0" hasdep="0"/>
  </tb>
  <tb id="52" send="1" recv="3" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="21" dstbuf="s" dstoff="21" cnt="1" depid="39" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="21" dstbuf="s" dstoff="20" cnt="1" depid="54" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="20" dstbuf="o" dstoff="21" cnt="1" depid="33" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="1" recv="3" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="18" dstbuf="s" dstoff="18" cnt="1" depid="27" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="49" deps="0" hasdep="0"/>
  </tb>
  <tb id="54" send="3" recv="1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="20" dstbuf="s" dstoff="20" cnt="1" depid="15" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="52" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="3" recv="1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="22" dstbuf="s" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="50" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="3" i_chunks="64" o_chunks="64" s_chunks="24">
  <tb id="0" send="5" recv="1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="9" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="5" recv="1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="6" dstbuf="s" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="49" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="45" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="6" recv="0" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="8" dstbuf="s" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="6" recv="0" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="18" dstbuf="s" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="44" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="4" recv="2" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="8" dstbuf="s" dstoff="8" cnt="1" depid="2" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="4" recv="2" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="22" dstbuf="s" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="46" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="6" send="2" recv="4" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="10" dstbuf="s" dstoff="10" cnt="1" depid="14" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="16" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="2" recv="4" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="9" dstbuf="s" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="1" recv="5" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="30" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="1" recv="5" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="0" dstbuf="s" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="7" recv="7" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="0" dstbuf="s" dstoff="0" cnt="1" depid="9" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="0" dstbuf="o" dstoff="24" cnt="1" depid="0" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="7" recv="7" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="4" dstbuf="s" dstoff="4" cnt="1" depid="52" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="4" dstbuf="o" dstoff="25" cnt="1" depid="31" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="48" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="0" recv="6" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="14" dstbuf="s" dstoff="14" cnt="1" depid="38" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="40" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="0" recv="6" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="9" dstbuf="s" dstoff="9" cnt="1" depid="7" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="9" dstbuf="s" dstoff="8" cnt="1" depid="4" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="8" dstbuf="o" dstoff="24" cnt="1" depid="10" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="6" recv="0" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="10" dstbuf="s" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="6" recv="0" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="16" dstbuf="s" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="48" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="4" recv="2" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="11" dstbuf="s" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="17" send="4" recv="2" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="20" dstbuf="s" dstoff="20" cnt="1" depid="41" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="49" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="0" recv="6" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="13" dstbuf="s" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="26" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="0" recv="6" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="11" dstbuf="s" dstoff="11" cnt="1" depid="16" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="11" dstbuf="s" dstoff="10" cnt="1" depid="6" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="10" dstbuf="o" dstoff="26" cnt="1" depid="25" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="14" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="5" recv="1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="25" deps="0" hasdep="0"/>
  </tb>
  <tb id="21" send="5" recv="1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="7" dstbuf="s" dstoff="7" cnt="1" depid="47" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="7" dstbuf="o" dstoff="31" cnt="1" depid="37" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="46" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="7" recv="7" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="1" dstbuf="s" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="7" recv="7" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="5" dstbuf="s" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="44" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="1" recv="5" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="3" dstbuf="s" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="42" deps="0" hasdep="0"/>
  </tb>
  <tb id="25" send="1" recv="5" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="1" dstbuf="s" dstoff="1" cnt="1" depid="22" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="1" dstbuf="o" dstoff="26" cnt="1" depid="20" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="6" recv="0" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="12" dstbuf="s" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="27" send="6" recv="0" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="23" dstbuf="s" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="46" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="51" deps="0" hasdep="0"/>
  </tb>
  <tb id="28" send="4" recv="2" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="12" dstbuf="s" dstoff="12" cnt="1" depid="26" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="4" recv="2" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="19" dstbuf="s" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="44" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="50" deps="0" hasdep="0"/>
  </tb>
  <tb id="30" send="5" recv="1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="2" dstbuf="s" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="31" send="5" recv="1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="48" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="52" deps="0" hasdep="0"/>
  </tb>
  <tb id="32" send="7" recv="7" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="2" dstbuf="s" dstoff="2" cnt="1" depid="30" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="2" dstbuf="o" dstoff="28" cnt="1" depid="8" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="7" recv="7" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="6" dstbuf="s" dstoff="6" cnt="1" depid="1" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="6" dstbuf="o" dstoff="29" cnt="1" depid="45" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="49" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="2" recv="4" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="15" dstbuf="s" dstoff="15" cnt="1" depid="40" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="15" dstbuf="s" dstoff="14" cnt="1" depid="12" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="14" dstbuf="o" dstoff="30" cnt="1" depid="42" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="38" deps="0" hasdep="0"/>
  </tb>
  <tb id="35" send="2" recv="4" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="13" dstbuf="s" dstoff="13" cnt="1" depid="18" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="13" dstbuf="s" dstoff="12" cnt="1" depid="28" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="12" dstbuf="o" dstoff="28" cnt="1" depid="32" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="7" recv="7" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="7" recv="7" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="46" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="4" recv="2" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="14" dstbuf="s" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="39" send="4" recv="2" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="16" dstbuf="s" dstoff="16" cnt="1" depid="15" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="48" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="53" deps="0" hasdep="0"/>
  </tb>
  <tb id="40" send="6" recv="0" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="15" dstbuf="s" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="41" send="6" recv="0" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="20" dstbuf="s" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="49" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="55" deps="0" hasdep="0"/>
  </tb>
  <tb id="42" send="5" recv="1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="3" dstbuf="s" dstoff="3" cnt="1" depid="24" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="3" dstbuf="o" dstoff="30" cnt="1" depid="36" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="43" send="5" recv="1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="44" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="54" deps="0" hasdep="0"/>
  </tb>
  <tb id="44" send="0" recv="6" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="19" dstbuf="s" dstoff="19" cnt="1" depid="29" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="19" dstbuf="s" dstoff="18" cnt="1" depid="50" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="18" dstbuf="o" dstoff="27" cnt="1" depid="54" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="45" send="1" recv="5" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="49" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="46" send="2" recv="4" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="23" dstbuf="s" dstoff="23" cnt="1" depid="27" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="23" dstbuf="s" dstoff="22" cnt="1" depid="51" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="22" dstbuf="o" dstoff="31" cnt="1" depid="21" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="47" send="1" recv="5" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="7" dstbuf="s" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="46" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
  <tb id="48" send="0" recv="6" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="17" dstbuf="s" dstoff="17" cnt="1" depid="53" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="17" dstbuf="s" dstoff="16" cnt="1" depid="39" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="16" dstbuf="o" dstoff="25" cnt="1" depid="11" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="15" deps="0" hasdep="0"/>
  </tb>
  <tb id="49" send="2" recv="4" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="21" dstbuf="s" dstoff="21" cnt="1" depid="55" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="21" dstbuf="s" dstoff="20" cnt="1" depid="17" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="20" dstbuf="o" dstoff="29" cnt="1" depid="33" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="2" recv="4" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="18" dstbuf="s" dstoff="18" cnt="1" depid="3" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="44" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="29" deps="0" hasdep="0"/>
  </tb>
  <tb id="51" send="0" recv="6" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="22" dstbuf="s" dstoff="22" cnt="1" depid="5" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="46" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="27" deps="0" hasdep="0"/>
  </tb>
  <tb id="52" send="1" recv="5" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="4" dstbuf="s" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="48" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="31" deps="0" hasdep="0"/>
  </tb>
  <tb id="53" send="2" recv="4" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="17" dstbuf="s" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="48" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="39" deps="0" hasdep="0"/>
  </tb>
  <tb id="54" send="1" recv="5" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="5" dstbuf="s" dstoff="5" cnt="1" depid="23" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="5" dstbuf="o" dstoff="27" cnt="1" depid="43" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="44" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="0" recv="6" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="21" dstbuf="s" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="49" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="41" deps="0" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="4" i_chunks="64" o_chunks="64" s_chunks="24">
  <tb id="0" send="6" recv="2" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="9" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="6" recv="2" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="2" dstbuf="s" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="27" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="7" recv="1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="8" dstbuf="s" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="7" recv="1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="15" dstbuf="s" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="43" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="39" deps="0" hasdep="0"/>
  </tb>
  <tb id="4" send="5" recv="3" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="8" dstbuf="s" dstoff="8" cnt="1" depid="2" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="5" recv="3" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="11" dstbuf="s" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="3" recv="5" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="23" dstbuf="s" dstoff="23" cnt="1" depid="52" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="23" dstbuf="s" dstoff="22" cnt="1" depid="32" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="22" dstbuf="o" dstoff="39" cnt="1" depid="47" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="44" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="3" recv="5" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="9" dstbuf="s" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="2" recv="6" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="46" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="2" recv="6" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="0" dstbuf="s" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="0" recv="0" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="4" dstbuf="s" dstoff="4" cnt="1" depid="26" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="4" dstbuf="o" dstoff="33" cnt="1" depid="50" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="0" recv="0" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="0" dstbuf="s" dstoff="0" cnt="1" depid="9" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="0" dstbuf="o" dstoff="32" cnt="1" depid="0" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="1" recv="7" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="19" dstbuf="s" dstoff="19" cnt="1" depid="51" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="19" dstbuf="s" dstoff="18" cnt="1" depid="34" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="18" dstbuf="o" dstoff="35" cnt="1" depid="40" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="45" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="1" recv="7" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="9" dstbuf="s" dstoff="9" cnt="1" depid="7" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="9" dstbuf="s" dstoff="8" cnt="1" depid="4" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="8" dstbuf="o" dstoff="32" cnt="1" depid="11" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="7" recv="1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="10" dstbuf="s" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="7" recv="1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="12" dstbuf="s" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="33" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="3" recv="5" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="21" dstbuf="s" dstoff="21" cnt="1" depid="38" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="21" dstbuf="s" dstoff="20" cnt="1" depid="48" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="20" dstbuf="o" dstoff="37" cnt="1" depid="30" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="3" recv="5" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="10" dstbuf="s" dstoff="10" cnt="1" depid="14" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="18" send="1" recv="7" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="17" dstbuf="s" dstoff="17" cnt="1" depid="42" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="17" dstbuf="s" dstoff="16" cnt="1" depid="55" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="16" dstbuf="o" dstoff="33" cnt="1" depid="10" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="49" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="1" recv="7" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="11" dstbuf="s" dstoff="11" cnt="1" depid="5" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="11" dstbuf="s" dstoff="10" cnt="1" depid="17" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="10" dstbuf="o" dstoff="34" cnt="1" depid="25" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="14" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="6" recv="2" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="25" deps="0" hasdep="0"/>
  </tb>
  <tb id="21" send="6" recv="2" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="3" dstbuf="s" dstoff="3" cnt="1" depid="41" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="3" dstbuf="o" dstoff="38" cnt="1" depid="37" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="43" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="0" recv="0" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="5" dstbuf="s" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="0" recv="0" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="1" dstbuf="s" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="2" recv="6" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="7" dstbuf="s" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="47" deps="0" hasdep="0"/>
  </tb>
  <tb id="25" send="2" recv="6" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="1" dstbuf="s" dstoff="1" cnt="1" depid="23" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="1" dstbuf="o" dstoff="34" cnt="1" depid="20" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="2" recv="6" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="4" dstbuf="s" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="50" deps="0" hasdep="0"/>
  </tb>
  <tb id="27" send="2" recv="6" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="28" send="5" recv="3" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="12" dstbuf="s" dstoff="12" cnt="1" depid="15" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="5" recv="3" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="14" dstbuf="s" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="43" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="0" recv="0" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="6" dstbuf="s" dstoff="6" cnt="1" depid="46" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="6" dstbuf="o" dstoff="37" cnt="1" depid="8" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="0" recv="0" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="2" dstbuf="s" dstoff="2" cnt="1" depid="1" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="2" dstbuf="o" dstoff="36" cnt="1" depid="27" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="1" recv="7" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="22" dstbuf="s" dstoff="22" cnt="1" depid="44" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="52" deps="0" hasdep="0"/>
  </tb>
  <tb id="33" send="1" recv="7" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="13" dstbuf="s" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="15" deps="0" hasdep="0"/>
  </tb>
  <tb id="34" send="3" recv="5" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="18" dstbuf="s" dstoff="18" cnt="1" depid="45" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="51" deps="0" hasdep="0"/>
  </tb>
  <tb id="35" send="3" recv="5" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="13" dstbuf="s" dstoff="13" cnt="1" depid="33" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="13" dstbuf="s" dstoff="12" cnt="1" depid="28" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="12" dstbuf="o" dstoff="36" cnt="1" depid="31" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="0" recv="0" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="0" recv="0" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="43" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="1" recv="7" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="21" dstbuf="s" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="54" deps="0" hasdep="0"/>
  </tb>
  <tb id="39" send="1" recv="7" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="14" dstbuf="s" dstoff="14" cnt="1" depid="29" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="43" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="40" send="2" recv="6" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="5" dstbuf="s" dstoff="5" cnt="1" depid="22" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="5" dstbuf="o" dstoff="35" cnt="1" depid="53" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="2" recv="6" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="3" dstbuf="s" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="43" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
  <tb id="42" send="3" recv="5" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="17" dstbuf="s" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="55" deps="0" hasdep="0"/>
  </tb>
  <tb id="43" send="3" recv="5" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="15" dstbuf="s" dstoff="15" cnt="1" depid="3" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="15" dstbuf="s" dstoff="14" cnt="1" depid="39" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="14" dstbuf="o" dstoff="38" cnt="1" depid="21" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="29" deps="0" hasdep="0"/>
  </tb>
  <tb id="44" send="5" recv="3" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="22" dstbuf="s" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="45" send="7" recv="1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="18" dstbuf="s" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="6" recv="2" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="6" dstbuf="s" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="47" send="6" recv="2" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="7" dstbuf="s" dstoff="7" cnt="1" depid="24" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="7" dstbuf="o" dstoff="39" cnt="1" depid="36" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="5" recv="3" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="20" dstbuf="s" dstoff="20" cnt="1" depid="54" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="49" send="7" recv="1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="16" dstbuf="s" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="6" recv="2" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="26" deps="0" hasdep="0"/>
  </tb>
  <tb id="51" send="5" recv="3" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="19" dstbuf="s" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="34" deps="0" hasdep="0"/>
  </tb>
  <tb id="52" send="7" recv="1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="23" dstbuf="s" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="32" deps="0" hasdep="0"/>
  </tb>
  <tb id="53" send="6" recv="2" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="40" deps="0" hasdep="0"/>
  </tb>
  <tb id="54" send="7" recv="1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="20" dstbuf="s" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="38" deps="0" hasdep="0"/>
  </tb>
  <tb id="55" send="5" recv="3" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="16" dstbuf="s" dstoff="16" cnt="1" depid="49" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="42" deps="0" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="5" i_chunks="64" o_chunks="64" s_chunks="24">
  <tb id="0" send="7" recv="3" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="9" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="7" recv="3" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="2" dstbuf="s" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="27" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="0" recv="2" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="18" dstbuf="s" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="32" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="0" recv="2" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="8" dstbuf="s" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="6" recv="4" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="8" dstbuf="s" dstoff="8" cnt="1" depid="3" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="6" recv="4" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="14" dstbuf="s" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="6" send="4" recv="6" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="10" dstbuf="s" dstoff="10" cnt="1" depid="15" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="16" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="4" recv="6" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="9" dstbuf="s" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="3" recv="7" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="55" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="44" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="3" recv="7" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="0" dstbuf="s" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="1" recv="1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="4" dstbuf="s" dstoff="4" cnt="1" depid="26" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="4" dstbuf="o" dstoff="41" cnt="1" depid="46" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="38" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="1" recv="1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="0" dstbuf="s" dstoff="0" cnt="1" depid="9" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="0" dstbuf="o" dstoff="40" cnt="1" depid="0" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="2" recv="0" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="22" dstbuf="s" dstoff="22" cnt="1" depid="49" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="54" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="28" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="2" recv="0" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="9" dstbuf="s" dstoff="9" cnt="1" depid="7" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="9" dstbuf="s" dstoff="8" cnt="1" depid="4" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="8" dstbuf="o" dstoff="40" cnt="1" depid="11" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="0" recv="2" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="16" dstbuf="s" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="38" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="0" recv="2" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="10" dstbuf="s" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="6" recv="4" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="11" dstbuf="s" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="17" send="6" recv="4" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="12" dstbuf="s" dstoff="12" cnt="1" depid="29" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="2" recv="0" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="21" dstbuf="s" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="55" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="42" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="2" recv="0" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="11" dstbuf="s" dstoff="11" cnt="1" depid="16" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="11" dstbuf="s" dstoff="10" cnt="1" depid="6" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="10" dstbuf="o" dstoff="42" cnt="1" depid="25" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="15" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="7" recv="3" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="25" deps="0" hasdep="0"/>
  </tb>
  <tb id="21" send="7" recv="3" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="3" dstbuf="s" dstoff="3" cnt="1" depid="41" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="3" dstbuf="o" dstoff="46" cnt="1" depid="37" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="22" send="1" recv="1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="5" dstbuf="s" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="32" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="1" recv="1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="1" dstbuf="s" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="3" recv="7" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="7" dstbuf="s" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="54" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="45" deps="0" hasdep="0"/>
  </tb>
  <tb id="25" send="3" recv="7" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="1" dstbuf="s" dstoff="1" cnt="1" depid="23" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="1" dstbuf="o" dstoff="42" cnt="1" depid="20" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="3" recv="7" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="4" dstbuf="s" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="38" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="46" deps="0" hasdep="0"/>
  </tb>
  <tb id="27" send="3" recv="7" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="28" send="0" recv="2" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="23" dstbuf="s" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="54" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="29" send="0" recv="2" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="12" dstbuf="s" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="33" deps="0" hasdep="0"/>
  </tb>
  <tb id="30" send="1" recv="1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="6" dstbuf="s" dstoff="6" cnt="1" depid="44" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="6" dstbuf="o" dstoff="45" cnt="1" depid="8" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="55" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="31" send="1" recv="1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="2" dstbuf="s" dstoff="2" cnt="1" depid="1" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="2" dstbuf="o" dstoff="44" cnt="1" depid="27" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="32" send="2" recv="0" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="19" dstbuf="s" dstoff="19" cnt="1" depid="52" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="19" dstbuf="s" dstoff="18" cnt="1" depid="50" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="18" dstbuf="o" dstoff="43" cnt="1" depid="40" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="33" send="2" recv="0" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="13" dstbuf="s" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="29" deps="0" hasdep="0"/>
  </tb>
  <tb id="34" send="4" recv="6" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="15" dstbuf="s" dstoff="15" cnt="1" depid="43" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="15" dstbuf="s" dstoff="14" cnt="1" depid="39" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="14" dstbuf="o" dstoff="46" cnt="1" depid="21" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="35" send="4" recv="6" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="13" dstbuf="s" dstoff="13" cnt="1" depid="33" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="13" dstbuf="s" dstoff="12" cnt="1" depid="17" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="12" dstbuf="o" dstoff="44" cnt="1" depid="31" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="1" recv="1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="54" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="1" recv="1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="2" recv="0" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="17" dstbuf="s" dstoff="17" cnt="1" depid="51" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="17" dstbuf="s" dstoff="16" cnt="1" depid="48" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="16" dstbuf="o" dstoff="41" cnt="1" depid="10" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="14" deps="0" hasdep="0"/>
  </tb>
  <tb id="39" send="2" recv="0" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="14" dstbuf="s" dstoff="14" cnt="1" depid="5" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="43" deps="0" hasdep="0"/>
  </tb>
  <tb id="40" send="3" recv="7" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="5" dstbuf="s" dstoff="5" cnt="1" depid="22" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="5" dstbuf="o" dstoff="43" cnt="1" depid="47" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="32" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="3" recv="7" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="3" dstbuf="s" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="21" deps="0" hasdep="0"/>
  </tb>
  <tb id="42" send="0" recv="2" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="20" dstbuf="s" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="55" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="43" send="0" recv="2" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="15" dstbuf="s" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="39" deps="0" hasdep="0"/>
  </tb>
  <tb id="44" send="7" recv="3" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="6" dstbuf="s" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="55" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="45" send="7" recv="3" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="7" dstbuf="s" dstoff="7" cnt="1" depid="24" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="7" dstbuf="o" dstoff="47" cnt="1" depid="36" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="54" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="46" send="7" recv="3" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="38" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="26" deps="0" hasdep="0"/>
  </tb>
  <tb id="47" send="7" recv="3" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="32" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="40" deps="0" hasdep="0"/>
  </tb>
  <tb id="48" send="6" recv="4" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="16" dstbuf="s" dstoff="16" cnt="1" depid="14" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="38" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="51" deps="0" hasdep="0"/>
  </tb>
  <tb id="49" send="6" recv="4" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="22" dstbuf="s" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="54" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="4" recv="6" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="18" dstbuf="s" dstoff="18" cnt="1" depid="2" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="32" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="52" deps="0" hasdep="0"/>
  </tb>
  <tb id="51" send="4" recv="6" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="17" dstbuf="s" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="38" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="48" deps="0" hasdep="0"/>
  </tb>
  <tb id="52" send="6" recv="4" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="19" dstbuf="s" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="32" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="50" deps="0" hasdep="0"/>
  </tb>
  <tb id="53" send="6" recv="4" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="20" dstbuf="s" dstoff="20" cnt="1" depid="42" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="55" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="54" send="4" recv="6" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="23" dstbuf="s" dstoff="23" cnt="1" depid="28" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="23" dstbuf="s" dstoff="22" cnt="1" depid="12" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="22" dstbuf="o" dstoff="47" cnt="1" depid="45" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="49" deps="0" hasdep="0"/>
  </tb>
  <tb id="55" send="4" recv="6" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="21" dstbuf="s" dstoff="21" cnt="1" depid="18" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="21" dstbuf="s" dstoff="20" cnt="1" depid="53" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="20" dstbuf="o" dstoff="45" cnt="1" depid="30" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="6" i_chunks="64" o_chunks="64" s_chunks="24">
  <tb id="0" send="0" recv="4" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="6" dstbuf="s" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="52" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="44" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="0" recv="4" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="9" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="1" recv="3" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="23" dstbuf="s" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="50" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="34" deps="0" hasdep="0"/>
  </tb>
  <tb id="3" send="1" recv="3" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="8" dstbuf="s" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="7" recv="5" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="58" dstbuf="i" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="8" dstbuf="s" dstoff="8" cnt="1" depid="3" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="7" recv="5" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="56" dstbuf="i" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="11" dstbuf="s" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="5" recv="7" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="15" dstbuf="s" dstoff="15" cnt="1" depid="41" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="15" dstbuf="s" dstoff="14" cnt="1" depid="39" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="14" dstbuf="o" dstoff="54" cnt="1" depid="43" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="29" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="5" recv="7" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="9" dstbuf="s" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="4" recv="0" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="31" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="4" recv="0" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="0" dstbuf="s" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="2" recv="2" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="4" dstbuf="s" dstoff="4" cnt="1" depid="46" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="4" dstbuf="o" dstoff="49" cnt="1" depid="30" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="2" recv="2" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="0" dstbuf="s" dstoff="0" cnt="1" depid="9" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="0" dstbuf="o" dstoff="48" cnt="1" depid="1" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="3" recv="1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="19" dstbuf="s" dstoff="19" cnt="1" depid="49" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="19" dstbuf="s" dstoff="18" cnt="1" depid="53" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="18" dstbuf="o" dstoff="51" cnt="1" depid="47" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="26" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="3" recv="1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="9" dstbuf="s" dstoff="9" cnt="1" depid="7" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="9" dstbuf="s" dstoff="8" cnt="1" depid="4" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="8" dstbuf="o" dstoff="48" cnt="1" depid="11" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="1" recv="3" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="20" dstbuf="s" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="52" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="38" deps="0" hasdep="0"/>
  </tb>
  <tb id="15" send="1" recv="3" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="10" dstbuf="s" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="5" recv="7" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="13" dstbuf="s" dstoff="13" cnt="1" depid="35" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="13" dstbuf="s" dstoff="12" cnt="1" depid="28" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="12" dstbuf="o" dstoff="52" cnt="1" depid="33" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="5" recv="7" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="10" dstbuf="s" dstoff="10" cnt="1" depid="15" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="18" send="3" recv="1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="17" dstbuf="s" dstoff="17" cnt="1" depid="51" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="17" dstbuf="s" dstoff="16" cnt="1" depid="48" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="16" dstbuf="o" dstoff="49" cnt="1" depid="10" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="40" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="3" recv="1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="11" dstbuf="s" dstoff="11" cnt="1" depid="5" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="11" dstbuf="s" dstoff="10" cnt="1" depid="17" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="10" dstbuf="o" dstoff="50" cnt="1" depid="25" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="15" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="0" recv="4" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="7" dstbuf="s" dstoff="7" cnt="1" depid="45" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="7" dstbuf="o" dstoff="55" cnt="1" depid="36" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="50" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="0" recv="4" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="25" deps="0" hasdep="0"/>
  </tb>
  <tb id="22" send="2" recv="2" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="5" dstbuf="s" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="2" recv="2" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="1" dstbuf="s" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="4" recv="0" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="3" dstbuf="s" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="43" deps="0" hasdep="0"/>
  </tb>
  <tb id="25" send="4" recv="0" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="1" dstbuf="s" dstoff="1" cnt="1" depid="23" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="1" dstbuf="o" dstoff="50" cnt="1" depid="21" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="1" recv="3" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="18" dstbuf="s" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="27" send="1" recv="3" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="12" dstbuf="s" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="35" deps="0" hasdep="0"/>
  </tb>
  <tb id="28" send="7" recv="5" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="62" dstbuf="i" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="12" dstbuf="s" dstoff="12" cnt="1" depid="27" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="29" send="7" recv="5" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="60" dstbuf="i" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="14" dstbuf="s" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="0" recv="4" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="46" deps="0" hasdep="0"/>
  </tb>
  <tb id="31" send="0" recv="4" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="2" dstbuf="s" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="32" send="2" recv="2" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="6" dstbuf="s" dstoff="6" cnt="1" depid="0" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="6" dstbuf="o" dstoff="53" cnt="1" depid="44" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="52" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="2" recv="2" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="2" dstbuf="s" dstoff="2" cnt="1" depid="31" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="2" dstbuf="o" dstoff="52" cnt="1" depid="8" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="3" recv="1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="22" dstbuf="s" dstoff="22" cnt="1" depid="55" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="50" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="35" send="3" recv="1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="13" dstbuf="s" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="16" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="27" deps="0" hasdep="0"/>
  </tb>
  <tb id="36" send="2" recv="2" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="50" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="2" recv="2" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="3" recv="1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="21" dstbuf="s" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="52" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="14" deps="0" hasdep="0"/>
  </tb>
  <tb id="39" send="3" recv="1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="14" dstbuf="s" dstoff="14" cnt="1" depid="29" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="41" deps="0" hasdep="0"/>
  </tb>
  <tb id="40" send="1" recv="3" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="16" dstbuf="s" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="41" send="1" recv="3" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="15" dstbuf="s" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="39" deps="0" hasdep="0"/>
  </tb>
  <tb id="42" send="0" recv="4" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="47" deps="0" hasdep="0"/>
  </tb>
  <tb id="43" send="0" recv="4" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="3" dstbuf="s" dstoff="3" cnt="1" depid="24" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="3" dstbuf="o" dstoff="54" cnt="1" depid="37" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="6" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="4" recv="0" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="52" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="45" send="4" recv="0" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="7" dstbuf="s" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="50" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="46" send="4" recv="0" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="4" dstbuf="s" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="30" deps="0" hasdep="0"/>
  </tb>
  <tb id="47" send="4" recv="0" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="5" dstbuf="s" dstoff="5" cnt="1" depid="22" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="5" dstbuf="o" dstoff="51" cnt="1" depid="42" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="48" send="7" recv="5" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="59" dstbuf="i" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="16" dstbuf="s" dstoff="16" cnt="1" depid="40" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="51" deps="0" hasdep="0"/>
  </tb>
  <tb id="49" send="7" recv="5" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="57" dstbuf="i" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="19" dstbuf="s" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="53" deps="0" hasdep="0"/>
  </tb>
  <tb id="50" send="5" recv="7" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="23" dstbuf="s" dstoff="23" cnt="1" depid="2" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="23" dstbuf="s" dstoff="22" cnt="1" depid="34" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="22" dstbuf="o" dstoff="55" cnt="1" depid="20" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="55" deps="0" hasdep="0"/>
  </tb>
  <tb id="51" send="5" recv="7" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="17" dstbuf="s" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="18" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="48" deps="0" hasdep="0"/>
  </tb>
  <tb id="52" send="5" recv="7" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="21" dstbuf="s" dstoff="21" cnt="1" depid="38" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="21" dstbuf="s" dstoff="20" cnt="1" depid="54" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="20" dstbuf="o" dstoff="53" cnt="1" depid="32" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="53" send="5" recv="7" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="18" dstbuf="s" dstoff="18" cnt="1" depid="26" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="12" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="49" deps="0" hasdep="0"/>
  </tb>
  <tb id="54" send="7" recv="5" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="63" dstbuf="i" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="20" dstbuf="s" dstoff="20" cnt="1" depid="14" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="52" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="7" recv="5" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="61" dstbuf="i" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="22" dstbuf="s" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="50" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
 </gpu>
 <gpu id="7" i_chunks="64" o_chunks="64" s_chunks="24">
  <tb id="0" send="1" recv="5" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="8" dstbuf="i" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="6" dstbuf="s" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="49" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="41" dstbuf="o" dstoff="41" cnt="1" depid="45" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="1" recv="5" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="13" dstbuf="i" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="44" dstbuf="o" dstoff="44" cnt="1" depid="9" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="2" recv="4" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="16" dstbuf="i" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="18" dstbuf="s" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="44" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="37" dstbuf="o" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="2" recv="4" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="19" dstbuf="i" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="8" dstbuf="s" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="38" dstbuf="o" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="0" recv="6" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="22" dstbuf="s" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="46" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="53" dstbuf="o" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="5" send="0" recv="6" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="7" dstbuf="i" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="8" dstbuf="s" dstoff="8" cnt="1" depid="3" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="50" dstbuf="o" dstoff="50" cnt="1" depid="7" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="6" recv="0" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="48" dstbuf="i" dstoff="48" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="10" dstbuf="s" dstoff="10" cnt="1" depid="15" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="6" recv="0" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="50" dstbuf="i" dstoff="50" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="9" dstbuf="s" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="5" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="5" recv="1" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="40" dstbuf="i" dstoff="40" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="31" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="5" recv="1" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="44" dstbuf="i" dstoff="44" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="0" dstbuf="s" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="3" recv="3" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="24" dstbuf="i" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="4" dstbuf="s" dstoff="4" cnt="1" depid="52" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="4" dstbuf="o" dstoff="57" cnt="1" depid="30" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="48" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="3" recv="3" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="25" dstbuf="i" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="0" dstbuf="s" dstoff="0" cnt="1" depid="9" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="0" dstbuf="o" dstoff="56" cnt="1" depid="1" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="13" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="4" recv="2" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="32" dstbuf="i" dstoff="32" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="14" dstbuf="s" dstoff="14" cnt="1" depid="39" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="41" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="4" recv="2" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="38" dstbuf="i" dstoff="38" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="9" dstbuf="s" dstoff="9" cnt="1" depid="7" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="9" dstbuf="s" dstoff="8" cnt="1" depid="5" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="8" dstbuf="o" dstoff="56" cnt="1" depid="11" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="56" dstbuf="o" dstoff="56" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="3" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="2" recv="4" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="18" dstbuf="i" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="16" dstbuf="s" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="48" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="39" dstbuf="o" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="2" recv="4" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="17" dstbuf="i" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="10" dstbuf="s" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="36" dstbuf="o" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="0" recv="6" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="2" dstbuf="i" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="20" dstbuf="s" dstoff="20" cnt="1" depid="40" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="49" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="55" dstbuf="o" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="0" recv="6" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="5" dstbuf="i" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="11" dstbuf="s" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="48" dstbuf="o" dstoff="48" cnt="1" depid="6" deps="0" hasdep="0"/>
  </tb>
  <tb id="18" send="4" recv="2" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="34" dstbuf="i" dstoff="34" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="13" dstbuf="s" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="27" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="4" recv="2" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="36" dstbuf="i" dstoff="36" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="11" dstbuf="s" dstoff="11" cnt="1" depid="17" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="11" dstbuf="s" dstoff="10" cnt="1" depid="6" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="10" dstbuf="o" dstoff="58" cnt="1" depid="25" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="15" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="1" recv="5" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="10" dstbuf="i" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="7" dstbuf="s" dstoff="7" cnt="1" depid="47" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="7" dstbuf="o" dstoff="63" cnt="1" depid="36" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="46" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="43" dstbuf="o" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="21" send="1" recv="5" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="15" dstbuf="i" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="46" dstbuf="o" dstoff="46" cnt="1" depid="25" deps="0" hasdep="0"/>
  </tb>
  <tb id="22" send="3" recv="3" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="26" dstbuf="i" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="5" dstbuf="s" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="44" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="23" send="3" recv="3" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="27" dstbuf="i" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="1" dstbuf="s" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="24" send="5" recv="1" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="42" dstbuf="i" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="3" dstbuf="s" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="43" deps="0" hasdep="0"/>
  </tb>
  <tb id="25" send="5" recv="1" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="46" dstbuf="i" dstoff="46" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="1" dstbuf="s" dstoff="1" cnt="1" depid="23" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="1" dstbuf="o" dstoff="58" cnt="1" depid="21" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="58" dstbuf="o" dstoff="58" cnt="1" depid="19" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="26" send="2" recv="4" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="20" dstbuf="i" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="23" dstbuf="s" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="46" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="33" dstbuf="o" dstoff="33" cnt="1" depid="51" deps="0" hasdep="0"/>
  </tb>
  <tb id="27" send="2" recv="4" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="23" dstbuf="i" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="12" dstbuf="s" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="34" dstbuf="o" dstoff="34" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="28" send="0" recv="6" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="4" dstbuf="i" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="19" dstbuf="s" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="44" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="49" dstbuf="o" dstoff="49" cnt="1" depid="50" deps="0" hasdep="0"/>
  </tb>
  <tb id="29" send="0" recv="6" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="3" dstbuf="i" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="12" dstbuf="s" dstoff="12" cnt="1" depid="27" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="54" dstbuf="o" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="30" send="1" recv="5" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="12" dstbuf="i" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="48" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="45" dstbuf="o" dstoff="45" cnt="1" depid="52" deps="0" hasdep="0"/>
  </tb>
  <tb id="31" send="1" recv="5" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="9" dstbuf="i" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="2" dstbuf="s" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="40" dstbuf="o" dstoff="40" cnt="1" depid="8" deps="0" hasdep="0"/>
  </tb>
  <tb id="32" send="3" recv="3" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="28" dstbuf="i" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="6" dstbuf="s" dstoff="6" cnt="1" depid="0" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="6" dstbuf="o" dstoff="61" cnt="1" depid="45" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="49" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="33" send="3" recv="3" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="29" dstbuf="i" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="2" dstbuf="s" dstoff="2" cnt="1" depid="31" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="2" dstbuf="o" dstoff="60" cnt="1" depid="8" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="35" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="34" send="6" recv="0" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="52" dstbuf="i" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="15" dstbuf="s" dstoff="15" cnt="1" depid="41" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="15" dstbuf="s" dstoff="14" cnt="1" depid="12" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="14" dstbuf="o" dstoff="62" cnt="1" depid="43" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="39" deps="0" hasdep="0"/>
  </tb>
  <tb id="35" send="6" recv="0" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="54" dstbuf="i" dstoff="54" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="13" dstbuf="s" dstoff="13" cnt="1" depid="18" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="13" dstbuf="s" dstoff="12" cnt="1" depid="29" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="12" dstbuf="o" dstoff="60" cnt="1" depid="33" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="60" dstbuf="o" dstoff="60" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="36" send="3" recv="3" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="30" dstbuf="i" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="46" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="37" send="3" recv="3" chan="7">
   <step s="0" type="s" srcbuf="i" srcoff="31" dstbuf="i" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="38" send="0" recv="6" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="6" dstbuf="i" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="16" dstbuf="s" dstoff="16" cnt="1" depid="14" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="48" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="51" dstbuf="o" dstoff="51" cnt="1" depid="53" deps="0" hasdep="0"/>
  </tb>
  <tb id="39" send="0" recv="6" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="14" dstbuf="s" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="52" dstbuf="o" dstoff="52" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="40" send="2" recv="4" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="22" dstbuf="i" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="20" dstbuf="s" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="49" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="35" dstbuf="o" dstoff="35" cnt="1" depid="55" deps="0" hasdep="0"/>
  </tb>
  <tb id="41" send="2" recv="4" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="21" dstbuf="i" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="15" dstbuf="s" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="32" dstbuf="o" dstoff="32" cnt="1" depid="12" deps="0" hasdep="0"/>
  </tb>
  <tb id="42" send="1" recv="5" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="14" dstbuf="i" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="44" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="47" dstbuf="o" dstoff="47" cnt="1" depid="54" deps="0" hasdep="0"/>
  </tb>
  <tb id="43" send="1" recv="5" chan="6">
   <step s="0" type="s" srcbuf="i" srcoff="11" dstbuf="i" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="3" dstbuf="s" dstoff="3" cnt="1" depid="24" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="3" dstbuf="o" dstoff="62" cnt="1" depid="37" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="62" dstbuf="o" dstoff="62" cnt="1" depid="34" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="42" dstbuf="o" dstoff="42" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="44" send="4" recv="2" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="37" dstbuf="i" dstoff="37" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="19" dstbuf="s" dstoff="19" cnt="1" depid="28" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="19" dstbuf="s" dstoff="18" cnt="1" depid="50" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="18" dstbuf="o" dstoff="59" cnt="1" depid="54" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="45" send="5" recv="1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="41" dstbuf="i" dstoff="41" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="49" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="46" send="6" recv="0" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="53" dstbuf="i" dstoff="53" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="23" dstbuf="s" dstoff="23" cnt="1" depid="26" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="23" dstbuf="s" dstoff="22" cnt="1" depid="51" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="22" dstbuf="o" dstoff="63" cnt="1" depid="20" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="4" deps="0" hasdep="0"/>
  </tb>
  <tb id="47" send="5" recv="1" chan="4">
   <step s="0" type="s" srcbuf="i" srcoff="43" dstbuf="i" dstoff="43" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="s" srcoff="7" dstbuf="s" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="46" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="48" send="4" recv="2" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="39" dstbuf="i" dstoff="39" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="17" dstbuf="s" dstoff="17" cnt="1" depid="53" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="17" dstbuf="s" dstoff="16" cnt="1" depid="38" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="16" dstbuf="o" dstoff="57" cnt="1" depid="10" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="14" deps="0" hasdep="0"/>
  </tb>
  <tb id="49" send="6" recv="0" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="55" dstbuf="i" dstoff="55" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="21" dstbuf="s" dstoff="21" cnt="1" depid="55" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="21" dstbuf="s" dstoff="20" cnt="1" depid="16" deps="1" hasdep="0"/>
   <step s="3" type="re" srcbuf="s" srcoff="20" dstbuf="o" dstoff="61" cnt="1" depid="32" deps="2" hasdep="1"/>
   <step s="4" type="s" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="5" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="50" send="6" recv="0" chan="2">
   <step s="0" type="s" srcbuf="i" srcoff="49" dstbuf="i" dstoff="49" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="18" dstbuf="s" dstoff="18" cnt="1" depid="2" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="44" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="28" deps="0" hasdep="0"/>
  </tb>
  <tb id="51" send="4" recv="2" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="33" dstbuf="i" dstoff="33" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="22" dstbuf="s" dstoff="22" cnt="1" depid="4" deps="1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="63" dstbuf="o" dstoff="63" cnt="1" depid="46" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="26" deps="0" hasdep="0"/>
  </tb>
  <tb id="52" send="5" recv="1" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="45" dstbuf="i" dstoff="45" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="4" dstbuf="s" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="48" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="30" deps="0" hasdep="0"/>
  </tb>
  <tb id="53" send="6" recv="0" chan="3">
   <step s="0" type="s" srcbuf="i" srcoff="51" dstbuf="i" dstoff="51" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="17" dstbuf="s" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="57" dstbuf="o" dstoff="57" cnt="1" depid="48" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="38" deps="0" hasdep="0"/>
  </tb>
  <tb id="54" send="5" recv="1" chan="5">
   <step s="0" type="s" srcbuf="i" srcoff="47" dstbuf="i" dstoff="47" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="rrc" srcbuf="s" srcoff="5" dstbuf="s" dstoff="5" cnt="1" depid="22" deps="1" hasdep="0"/>
   <step s="2" type="re" srcbuf="s" srcoff="5" dstbuf="o" dstoff="59" cnt="1" depid="42" deps="1" hasdep="1"/>
   <step s="3" type="s" srcbuf="o" srcoff="59" dstbuf="o" dstoff="59" cnt="1" depid="44" deps="3" hasdep="0"/>
   <step s="4" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="55" send="4" recv="2" chan="1">
   <step s="0" type="s" srcbuf="i" srcoff="35" dstbuf="i" dstoff="35" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="s" srcoff="21" dstbuf="s" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="2" type="s" srcbuf="o" srcoff="61" dstbuf="o" dstoff="61" cnt="1" depid="49" deps="3" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="40" deps="0" hasdep="0"/>
  </tb>
 </gpu>
</algo>
