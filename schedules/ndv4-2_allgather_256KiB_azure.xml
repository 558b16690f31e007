<algo name="flowcoll-allgather-ndv4" proto="LL" nchannels="1" nchunksperloop="32" ngpus="16" coll="allgather" inplace="1" outofplace="1" minBytes="65536" maxBytes="1048576">
 <gpu id="0" i_chunks="2" o_chunks="32" s_chunks="0">
  <tb id="0" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="1" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="3" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="4" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="5" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="9" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="11" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="14" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="-1" recv="1" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="-1" recv="2" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="-1" recv="3" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="-1" recv="4" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="-1" recv="5" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="-1" recv="6" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="-1" recv="7" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="-1" recv="10" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="-1" recv="13" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="-1" recv="15" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="20" send="-1" recv="-1" chan="0">
   <step s="0" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="0" cnt="2" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="1" i_chunks="2" o_chunks="32" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="1" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="2" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="3" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="4" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="7" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="10" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="12" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="15" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="-1" recv="2" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="-1" recv="3" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="-1" recv="4" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="-1" recv="5" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="-1" recv="6" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="-1" recv="7" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="-1" recv="8" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="18" send="-1" recv="11" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="-1" recv="14" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="-1" chan="0">
   <step s="0" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="2" cnt="2" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="2" i_chunks="2" o_chunks="32" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="1" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="2" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="3" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="4" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="18" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="17" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="8" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="11" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="13" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="-1" recv="3" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="-1" recv="4" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="-1" recv="5" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="-1" recv="6" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="-1" recv="7" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="-1" recv="9" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="18" send="-1" recv="12" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="-1" recv="15" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="-1" chan="0">
   <step s="0" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="4" cnt="2" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="3" i_chunks="2" o_chunks="32" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="1" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="2" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="9" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="12" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="14" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="-1" recv="4" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="-1" recv="5" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="-1" recv="6" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="-1" recv="7" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="-1" recv="8" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="-1" recv="10" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="19" send="-1" recv="13" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="-1" chan="0">
   <step s="0" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="6" cnt="2" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="4" i_chunks="2" o_chunks="32" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="1" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="2" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="-1" recv="3" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="6" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="10" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="13" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="15" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="-1" recv="5" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="-1" recv="6" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="-1" recv="7" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="-1" recv="9" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="-1" recv="11" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="19" send="-1" recv="14" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="-1" chan="0">
   <step s="0" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="8" cnt="2" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="5" i_chunks="2" o_chunks="32" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="1" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="2" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="-1" recv="3" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="-1" recv="4" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="5" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="8" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="19" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="18" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="8" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="11" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="14" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="15" send="-1" recv="6" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="-1" recv="7" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="-1" recv="10" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="-1" recv="12" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="19" send="-1" recv="15" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="-1" chan="0">
   <step s="0" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="10" cnt="2" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="6" i_chunks="2" o_chunks="32" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="1" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="2" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="-1" recv="3" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="-1" recv="4" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="5" send="-1" recv="5" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="6" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="9" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="12" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="15" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="-1" recv="7" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="-1" recv="8" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="-1" recv="11" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="-1" recv="13" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="20" send="-1" recv="-1" chan="0">
   <step s="0" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="12" cnt="2" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="7" i_chunks="2" o_chunks="32" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="1" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="2" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="-1" recv="3" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="-1" recv="4" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="5" send="-1" recv="5" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="6" send="-1" recv="6" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="7" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="17" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="19" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="8" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="15" send="10" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="13" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="-1" recv="9" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="-1" recv="12" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="-1" recv="14" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="20" send="-1" recv="-1" chan="0">
   <step s="0" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="14" cnt="2" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="8" i_chunks="2" o_chunks="32" s_chunks="0">
  <tb id="0" send="-1" recv="2" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="5" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="7" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="4" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="6" send="9" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="10" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="11" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="12" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="13" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="14" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="15" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="-1" recv="9" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="-1" recv="10" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="-1" recv="11" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="-1" recv="12" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="-1" recv="13" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="-1" recv="14" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="-1" recv="15" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="-1" chan="0">
   <step s="0" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="16" cnt="2" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="9" i_chunks="2" o_chunks="32" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="-1" recv="3" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="6" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="-1" recv="8" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="5" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="6" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="7" send="8" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="10" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="11" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="12" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="13" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="14" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="15" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="-1" recv="10" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="-1" recv="11" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="-1" recv="12" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="-1" recv="13" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="-1" recv="14" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="-1" recv="15" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="-1" chan="0">
   <step s="0" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="18" cnt="2" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="10" i_chunks="2" o_chunks="32" s_chunks="0">
  <tb id="0" send="-1" recv="1" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="1" send="-1" recv="4" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="7" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="-1" recv="8" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="-1" recv="9" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="5" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="6" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="7" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="8" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="9" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="11" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="12" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="13" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="14" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="1" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="0" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="15" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="15" send="-1" recv="11" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="-1" recv="12" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="-1" recv="13" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="-1" recv="14" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="-1" recv="15" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="-1" chan="0">
   <step s="0" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="20" cnt="2" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="11" i_chunks="2" o_chunks="32" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="2" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="-1" recv="5" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="-1" recv="8" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="-1" recv="9" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="5" send="-1" recv="10" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="6" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="7" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="8" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="8" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="9" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="10" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="12" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="13" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="14" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="15" send="15" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="-1" recv="12" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="17" send="-1" recv="13" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="-1" recv="14" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="-1" recv="15" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="-1" chan="0">
   <step s="0" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="22" cnt="2" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="12" i_chunks="2" o_chunks="32" s_chunks="0">
  <tb id="0" send="-1" recv="1" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="3" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="-1" recv="6" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="-1" recv="8" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="-1" recv="9" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="5" send="-1" recv="10" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="6" send="-1" recv="11" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="7" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="8" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="8" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="9" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="12" send="10" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="11" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="13" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="15" send="14" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="15" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="17" send="-1" recv="13" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="-1" recv="14" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="-1" recv="15" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="-1" chan="0">
   <step s="0" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="24" cnt="2" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="13" i_chunks="2" o_chunks="32" s_chunks="0">
  <tb id="0" send="-1" recv="2" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="4" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="2" send="-1" recv="7" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="3" send="-1" recv="8" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="-1" recv="9" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="5" send="-1" recv="10" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="6" send="-1" recv="11" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="7" send="-1" recv="12" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="8" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="9" send="3" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="6" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="8" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="9" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="10" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="14" send="11" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="15" send="12" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="14" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="17" send="15" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="2" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="1" deps="0" hasdep="0"/>
  </tb>
  <tb id="18" send="-1" recv="14" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="19" send="-1" recv="15" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="-1" chan="0">
   <step s="0" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="26" cnt="2" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="14" i_chunks="2" o_chunks="32" s_chunks="0">
  <tb id="0" send="-1" recv="0" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="3" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="5" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="-1" recv="8" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="-1" recv="9" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="5" send="-1" recv="10" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="6" send="-1" recv="11" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="7" send="-1" recv="12" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="8" send="-1" recv="13" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="1" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="10" send="4" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="11" send="7" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="8" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="13" send="9" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="10" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="15" send="11" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="16" send="12" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="17" send="13" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="18" send="15" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="-1" recv="15" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="30" dstbuf="o" dstoff="30" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="31" dstbuf="o" dstoff="31" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="-1" chan="0">
   <step s="0" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="28" cnt="2" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
 <gpu id="15" i_chunks="2" o_chunks="32" s_chunks="0">
  <tb id="0" send="-1" recv="1" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="-1" deps="-1" hasdep="1"/>
   <step s="1" type="r" srcbuf="o" srcoff="3" dstbuf="o" dstoff="3" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="1" send="-1" recv="4" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="8" dstbuf="o" dstoff="8" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="2" send="-1" recv="6" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="-1" deps="-1" hasdep="1"/>
  </tb>
  <tb id="3" send="-1" recv="8" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="16" dstbuf="o" dstoff="16" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="17" dstbuf="o" dstoff="17" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="4" dstbuf="o" dstoff="4" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="15" dstbuf="o" dstoff="15" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="4" send="-1" recv="9" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="18" dstbuf="o" dstoff="18" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="19" dstbuf="o" dstoff="19" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="6" dstbuf="o" dstoff="6" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="1" dstbuf="o" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="5" send="-1" recv="10" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="20" dstbuf="o" dstoff="20" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="21" dstbuf="o" dstoff="21" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="6" send="-1" recv="11" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="22" dstbuf="o" dstoff="22" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="23" dstbuf="o" dstoff="23" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="10" dstbuf="o" dstoff="10" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="5" dstbuf="o" dstoff="5" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="7" send="-1" recv="12" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="24" dstbuf="o" dstoff="24" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="25" dstbuf="o" dstoff="25" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="12" dstbuf="o" dstoff="12" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="7" dstbuf="o" dstoff="7" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="8" send="-1" recv="13" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="26" dstbuf="o" dstoff="26" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="27" dstbuf="o" dstoff="27" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="14" dstbuf="o" dstoff="14" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="9" dstbuf="o" dstoff="9" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="9" send="-1" recv="14" chan="0">
   <step s="0" type="r" srcbuf="o" srcoff="28" dstbuf="o" dstoff="28" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="1" type="r" srcbuf="o" srcoff="29" dstbuf="o" dstoff="29" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="r" srcbuf="o" srcoff="0" dstbuf="o" dstoff="0" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="3" type="r" srcbuf="o" srcoff="11" dstbuf="o" dstoff="11" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="10" send="0" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="11" send="2" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
  </tb>
  <tb id="12" send="5" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="13" send="8" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="14" send="9" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="15" send="10" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="16" send="11" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="17" send="12" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
  </tb>
  <tb id="18" send="13" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="19" send="14" recv="-1" chan="0">
   <step s="0" type="s" srcbuf="i" srcoff="0" dstbuf="i" dstoff="0" cnt="1" depid="20" deps="0" hasdep="0"/>
   <step s="1" type="s" srcbuf="i" srcoff="1" dstbuf="i" dstoff="1" cnt="1" depid="-1" deps="-1" hasdep="0"/>
   <step s="2" type="s" srcbuf="o" srcoff="2" dstbuf="o" dstoff="2" cnt="1" depid="0" deps="0" hasdep="0"/>
   <step s="3" type="s" srcbuf="o" srcoff="13" dstbuf="o" dstoff="13" cnt="1" depid="2" deps="0" hasdep="0"/>
  </tb>
  <tb id="20" send="-1" recv="-1" chan="0">
   <step s="0" type="cpy" srcbuf="i" srcoff="0" dstbuf="o" dstoff="30" cnt="2" depid="-1" deps="-1" hasdep="1"/>
  </tb>
 </gpu>
</algo>
